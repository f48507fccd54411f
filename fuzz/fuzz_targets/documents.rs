//! Puzzle files in TOML, JSON and YAML.
#![no_main]

use torchbridge::read::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Toml, Format::Json, Format::Yaml] {
        torchbridge_fuzz::read_puzzle(bytes, format);
    }
});
