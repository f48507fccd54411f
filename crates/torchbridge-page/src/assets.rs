//! The page's files, built into the binary.

use include_dir::{Dir, include_dir};

macro_rules! embed {
    ($folder:expr, $($name:literal)*) => { [$(($name, include_str!(concat!($folder, $name)))),*] };
}

pub(crate) const TEMPLATE: &str = include_str!("../page/index.html");

/// In the order that they cascade.
pub(crate) const STYLES: &[(&str, &str)] =
    &embed!("../page/styles/", "base.css" "scene.css" "views.css" "drawings.css" "edit.css" "check.css");

/// In the order that the editor offers them. The server opens on the first.
pub(crate) const EXAMPLES: &[(&str, &str)] = &embed!(env!("EXAMPLES"),
    "classic.toml" "zurg.toml" "too-little-time.toml" "five.toml" "six.toml" "no-trick.toml" "three-abreast.toml"
    "weight-limit.toml" "cannot-carry.toml" "apart.toml" "swap-banks.toml" "torch-far.toml"
);

/// Each module's name and text.
pub(crate) fn scripts() -> impl Iterator<Item = (&'static str, &'static str)> {
    static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/page/scripts");
    let files = SCRIPTS.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
    files.filter(|(name, _)| name.ends_with(".js"))
}

/// The media type and text of the style sheet or module called `name`.
pub fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = STYLES.iter().copied().chain(scripts()).find(|asset| asset.0 == name)?;
    Some((
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" },
        text,
    ))
}
