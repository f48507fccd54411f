//! Plain lists. The fast path for crowds must agree with the careful one.
#![no_main]

use torchbridge::read::Format;
use torchbridge_fuzz::read_puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_puzzle(bytes, Format::List);
    // Only lines that are far from the start take the fast path.
    let in_a_crowd = |lines: &str| {
        let crowd = format!("{}{lines}\n", "0\n".repeat(70));
        torchbridge_fuzz::built(torchbridge::read::arguments(&crowd, None, false))
            .map(|puzzle| serde_json::to_string(&puzzle).unwrap())
    };
    if let Ok(text) = str::from_utf8(bytes) {
        // A separator at the end of a line changes nothing, but keeps the line off the fast path.
        assert_eq!(in_a_crowd(text), in_a_crowd(&(text.replace("\r\n", "\n").replace('\n', " ;\n") + " ;")));
    }
});
