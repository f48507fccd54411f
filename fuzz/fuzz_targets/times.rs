//! A time is refused clearly, or reads back as it prints.
#![no_main]

use torchbridge::{Unit, WrittenTime};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for unit in [Unit::Seconds, Unit::Minutes, Unit::Hours] {
        match text.parse::<WrittenTime>().and_then(|written| written.in_unit(unit)) {
            Ok(time) => assert_eq!(time.to_string().parse(), Ok(time)),
            Err(error) => torchbridge_fuzz::assert_clear(&error),
        }
    }
});
