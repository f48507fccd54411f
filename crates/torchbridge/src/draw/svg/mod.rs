//! Pictures that need no other program.

mod canvas;
mod chart;
mod font;
mod graph;
mod histogram;
mod layers;
mod page;
mod race;
mod timeline;
mod tree;

pub use graph::graph_svg;
pub use histogram::histogram_svg;
pub use page::Picture;
#[cfg(feature = "read")]
pub use race::answer_svg;
pub use race::race_svg;
pub use timeline::timeline_svg;
pub use tree::tree_svg;

/// The largest of some lengths, or zero.
fn longest(lengths: impl IntoIterator<Item = f64>) -> f64 {
    lengths.into_iter().fold(0.0, f64::max)
}
