//! Lines and places in a text, for the readers of puzzles, answers and contests.

use std::ops::Range;

use crate::{Error, Limit, limits};

/// The pieces of `text` between line ends of any kind.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ends = line_ends(text).chain([text.len()]);
    let mut start = 0;
    ends.map(move |end| {
        let line = &text[start..end];
        start = end + 1;
        line.trim_end_matches('\r')
    })
}

/// Where the last byte of each line end is.
pub(crate) fn line_ends(text: &str) -> impl Iterator<Item = usize> + Clone {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"))
}

/// Where `part`, which must be a slice of `whole`, lies in it.
pub(crate) fn span_of(whole: &str, part: &str) -> Range<usize> {
    let start = (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize);
    start..start + part.len()
}

pub(crate) fn too_deep() -> Error {
    let message = format!("this is nested more than {} deep", limits::NESTING);
    Error::too_large(Limit::Input, message).with_help("a few levels are enough")
}
