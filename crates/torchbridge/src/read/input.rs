//! Bytes to text, up to the limit on input.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, Limit, Result, limits};

pub(super) const FOR_A_CROWD: &str = "write a crowd as a plain list, a table or JSON";
/// A message shows only a little of what follows a bad byte, so no more is decoded.
const BYTES_AFTER_FAULT: usize = 40;

/// The input as UTF-8, whatever its byte-order mark says it is, for a text too long for [`text`](super::text).
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The whole text of a puzzle.
pub(super) fn text(input: impl Read) -> Result<String> {
    text_up_to(input, limits::INPUT_BYTES)
}

pub(super) fn text_up_to(input: impl Read, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    decoded(input).take(most + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_length(bytes.len() as u64, most)?;
    String::from_utf8(bytes).map_err(|error| not_text(1, error.as_bytes(), error.utf8_error()))
}

pub(super) fn check_length(length: u64, most: u64) -> Result<()> {
    if length <= most {
        return Ok(());
    }
    let help = if most < limits::INPUT_BYTES { FOR_A_CROWD } else { "check that this is the right input" };
    Err(Error::too_large(Limit::Input, format!("the input is longer than {} MiB", most >> 20))
        .with_help(help))
}

pub(super) fn unreadable(error: std::io::Error) -> Error {
    Error::invalid(format!("cannot read it: {error}"))
}

/// Refuses bytes that no editor would show, such as a workbook's, without printing them.
pub(super) fn not_text_at_all(bytes: &[u8]) -> Option<Error> {
    let help = "save it as UTF-8 text; in a spreadsheet, choose \"CSV UTF-8\"";
    bytes.contains(&0).then(|| Error::invalid("this is not a text file").with_help(help))
}

pub(super) fn not_text(first_line: usize, bytes: &[u8], error: std::str::Utf8Error) -> Error {
    if let Some(error) = not_text_at_all(bytes) {
        return error;
    }
    let fault = error.valid_up_to();
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(fault + BYTES_AFTER_FAULT)]);
    Error::invalid("this is not UTF-8 text")
        .with_help("save it as UTF-8; in a spreadsheet, choose \"CSV UTF-8\"")
        .at(first_line, &shown, fault..fault + char::REPLACEMENT_CHARACTER.len_utf8())
}
