//! The page's files, built into the binary.

/// A file's name and text.
pub type Asset = (&'static str, &'static str);

macro_rules! embed {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../page/", $folder, $name)))),*]
    };
}

pub const TEMPLATE: &str = include_str!("../page/index.html");

pub const STYLES: &[Asset] =
    embed!("styles/": "base.css" "scene.css" "views.css" "drawings.css" "edit.css" "check.css");

pub const SCRIPTS: &[Asset] = embed!("scripts/":
    "address.js" "chance.js" "check.js" "credit.js" "dom.js" "draft.js" "edit.js" "explore.js" "fields.js"
    "figure.js" "form.js" "frame.js" "game.js" "generator.js" "graph.js" "histogram.js" "layout.js" "library.js"
    "limit.js" "main.js" "memory.js" "mistakes.js" "names.js" "play.js" "position.js" "race.js" "saving.js"
    "scene.js" "scenery.js" "time.js" "transport.js" "tree-model.js" "tree.js" "verdict.js" "viewport.js"
    "watch.js" "words.js" "worker-pool.js"
);

/// In the order that the editor offers them. The server opens on the first.
pub const EXAMPLES: &[Asset] = embed!("examples/":
    "classic.toml" "zurg.toml" "too-little-time.toml" "five.toml" "six.toml" "no-trick.toml" "three-abreast.toml"
    "weight-limit.toml" "cannot-carry.toml" "apart.toml" "swap-banks.toml" "torch-far.toml"
);

/// The media type and text of the style sheet or module called `name`.
pub fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = [STYLES, SCRIPTS].into_iter().flatten().find(|asset| asset.0 == name)?;
    Some((
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" },
        text,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_page_is_built_in() {
        for (folder, assets) in [("styles", STYLES), ("scripts", SCRIPTS), ("examples", EXAMPLES)] {
            for entry in std::fs::read_dir(format!("{}/page/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
                let name = entry.unwrap().file_name().into_string().unwrap();
                let is_wanted = [".css", ".js", ".toml"].iter().any(|end| name.ends_with(end));
                assert!(!is_wanted || assets.iter().any(|asset| asset.0 == name), "{name} is not listed");
            }
        }
    }

    /// A package can hold only its own files, and a link would not survive a checkout on Windows.
    #[test]
    fn the_examples_are_copies_of_those_at_the_root() {
        for (name, text) in EXAMPLES {
            let path = format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(std::fs::read_to_string(path).unwrap(), *text, "{name}");
        }
    }
}
