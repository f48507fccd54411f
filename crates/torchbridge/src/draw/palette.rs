//! The colours that every format shares. Each only repeats what a word, a shape or a weight already says.

pub(super) const PAPER: &str = "#ffffff";
pub(super) const INK: &str = "#1d2433";
pub(super) const MUTED: &str = "#525c6e";
pub(super) const LINE: &str = "#8d97a8";
pub(super) const GRID: &str = "#dfe3ea";
/// The far bank. The near one is paper.
pub(super) const FAR: &str = "#d6e4f5";
pub(super) const BLUE: &str = "#2f5f9e";
/// Whatever is fastest.
pub(super) const BEST: &str = "#b4460a";
/// Time that an answer lost.
pub(super) const LOST: &str = "#a3162b";
pub(super) const TORCHLIGHT: &str = "#ffe9c2";
