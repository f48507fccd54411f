//! Puzzle files in TOML and JSON.
#![no_main]

use torchbridge::read::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Toml, Format::Json] {
        torchbridge_fuzz::read_puzzle(bytes, format);
    }
});
