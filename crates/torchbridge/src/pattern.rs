//! Regular expressions that are compiled once, when they are first used.

macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new(&$source).expect("our own patterns are valid"));
        &*PATTERN
    }};
}

pub(crate) use pattern;
