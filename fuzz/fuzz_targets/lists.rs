//! Plain lists. The fast path for whole numbers must agree with the general one.
#![no_main]

use torchbridge::read::Format;
use torchbridge_fuzz::read_puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let json =
        |bytes: &[u8]| read_puzzle(bytes, Format::List).map(|puzzle| serde_json::to_string(&puzzle).unwrap());
    let read = json(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        // A separator at the end of a line changes nothing, but keeps the line off the fast path.
        assert_eq!(read, json((text.replace("\r\n", "\n").replace('\n', " ;\n") + " ;").as_bytes()));
    }
});
