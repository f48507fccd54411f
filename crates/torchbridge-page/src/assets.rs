//! The page's files, built into the binary.

use include_dir::{Dir, include_dir};

#[derive(Clone, Copy)]
pub(crate) struct Asset {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! embed {
    ($folder:expr, $($name:literal)*) => {
        [$(Asset { name: $name, text: include_str!(concat!($folder, $name)) }),*]
    };
}

pub(crate) const TEMPLATE: &str = include_str!("../page/index.html");

/// In the order that they cascade.
pub(crate) const STYLES: &[Asset] =
    &embed!("../page/styles/", "base.css" "scene.css" "views.css" "drawings.css" "edit.css" "check.css");

/// In the order that the editor offers them. The server opens on the first.
pub(crate) const EXAMPLES: &[Asset] = &embed!(env!("EXAMPLES"),
    "classic.toml" "zurg.toml" "too-little-time.toml" "five.toml" "six.toml" "no-trick.toml" "three-abreast.toml"
    "weight-limit.toml" "cannot-carry.toml" "apart.toml" "swap-banks.toml" "torch-far.toml"
);

/// Every module in the folder of scripts.
pub(crate) fn scripts() -> impl Iterator<Item = Asset> {
    static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/page/scripts");
    SCRIPTS
        .files()
        .filter_map(|file| Some(Asset { name: file.path().to_str()?, text: file.contents_utf8()? }))
        .filter(|asset| asset.name.ends_with(".js"))
}

/// The media type and text of the style sheet or module called `name`.
pub fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let asset = STYLES.iter().copied().chain(scripts()).find(|asset| asset.name == name)?;
    let media_type =
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" };
    Some((media_type, asset.text))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// `folder` is relative to this file, as it is for `include_str!`.
    #[track_caller]
    fn assert_built_in(folder: &str, extension: &str, assets: &[Asset]) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
        let mut in_folder: Vec<_> = fs::read_dir(&folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .filter(|name| name.ends_with(extension))
            .collect();
        let mut built_in: Vec<_> = assets.iter().map(|asset| asset.name).collect();
        in_folder.sort_unstable();
        built_in.sort_unstable();
        assert_eq!(built_in, in_folder, "what is built in differs from {}", folder.display());
    }

    #[test]
    fn every_file_of_the_page_is_built_in() {
        assert_built_in("../page/styles", ".css", STYLES);
        assert_built_in("../page/scripts", ".js", &scripts().collect::<Vec<_>>());
        assert_built_in(env!("EXAMPLES"), ".toml", EXAMPLES);
    }
}
