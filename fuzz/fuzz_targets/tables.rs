//! CSV and TSV.
#![no_main]

use torchbridge::read::{self, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Csv, Format::Tsv] {
        torchbridge_fuzz::read_puzzle(bytes, format);
    }
    if let Ok(answers) = read::answers(bytes).inspect_err(torchbridge_fuzz::assert_clear) {
        assert_eq!(answers.cells(0).count(), answers.writers(&[0]).count());
    }
});
