//! Written answers. Whatever the strict notation reads, the loose one reads alike.
#![no_main]

use std::sync::LazyLock;

use torchbridge::check::{Judgement, Notation, Verdict};
use torchbridge::{Budget, Puzzle, read};

static PUZZLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
    let odd =
        r#"{"capacity": 3, "people": [1, 1, {"name": "Zoë B", "time": "1/3"}, {"name": "go", "time": 2}]}"#;
    ["[1, 2, 5, 10]", odd].map(|json| read::json(json).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in PUZZLES.iter() {
        let judge = |notation| {
            Judgement::new(puzzle, text, notation, Budget::default())
                .inspect_err(torchbridge_fuzz::assert_clear)
                .ok()
        };
        let (Some(loose), Some(strict)) = (judge(Notation::Any), judge(Notation::Strict)) else { continue };
        loose.reason.iter().for_each(|reason| torchbridge_fuzz::assert_printable(reason));
        assert_eq!(loose.verdict == Verdict::Optimal, loose.verdict.passes() && loose.total == loose.optimum);
        if strict.verdict != Verdict::Unreadable {
            assert_eq!(strict, loose);
        }
    }
});
