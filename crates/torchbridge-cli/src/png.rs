//! Turns the library's SVG into PNG.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, roxmltree};

use crate::failure::{Failure, Result};

/// Drawing and encoding take about eight bytes each.
const MOST_PIXELS: f32 = 50e6;
/// Browsers and slide programs cannot show more.
const LONGEST_SIDE: f32 = 32_000.0;
/// A picture is drawn at twice its size, to stay sharp on a slide, while that takes no more pixels than this.
const SHARP_PIXELS: f32 = 16e6;
const ADVICE: &str = "show less, or write SVG, which has no such limit";

/// The bytes of a PNG file.
pub fn render(svg: &str) -> Result<Vec<u8>> {
    let document = roxmltree::Document::parse(svg).map_err(failed)?;
    // Setting the text is the slow part, so the size is checked first.
    let [width, height] = ["width", "height"]
        .map(|side| document.root_element().attribute(side).and_then(|px| px.parse().ok()).unwrap_or(0.0));
    let fits = |zoom: f32, pixels| {
        zoom * zoom * width * height <= pixels && zoom * width.max(height) <= LONGEST_SIDE
    };
    if !fits(1.0, MOST_PIXELS) {
        let message = format!(
            "the PNG would be {width} by {height} pixels, and the limit is {} million in all and {LONGEST_SIDE} a side",
            MOST_PIXELS / 1e6
        );
        return Err(Failure::too_large(message, ADVICE));
    }
    let zoom = if fits(2.0, SHARP_PIXELS) { 2.0 } else { 1.0 };

    let resolvers = Resolvers { font: &FontdbResolver::new(fonts), ..Resolvers::default() };
    let tree = Tree::from_xmltree(&document, &Options::default(), &resolvers).map_err(failed)?;
    let mut pixels =
        Pixmap::new((zoom * width) as u32, (zoom * height) as u32).ok_or_else(|| failed("it has no size"))?;
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixels.as_mut());
    pixels.encode_png().map_err(failed)
}

fn failed(why: impl std::fmt::Display) -> Failure {
    Failure::too_large(format!("the picture cannot be made a PNG: {why}"), ADVICE)
}

/// Our own font comes first, so that a picture is the same everywhere. The system's add emoji and other scripts.
fn fonts() -> Database {
    let mut fonts = Database::new();
    for face in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(face)));
    }
    fonts.load_system_fonts();
    fonts
}
