//! CSV and TSV.
#![no_main]

use torchbridge::read::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Csv, Format::Tsv] {
        torchbridge_fuzz::read_puzzle(bytes, format);
    }
});
