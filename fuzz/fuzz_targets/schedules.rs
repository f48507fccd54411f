//! Written answers. Whatever a stricter mode reads, a looser one reads alike, unless it is several schedules.
#![no_main]

use std::sync::LazyLock;

use torchbridge::check::{Form, Grader, Judgement, Notation, Verdict};
use torchbridge::{Budget, Puzzle, read};

static PUZZLES: LazyLock<[Puzzle; 3]> = LazyLock::new(|| {
    let odd =
        r#"{"capacity": 3, "people": [1, 1, {"name": "Zoë B", "time": "1/3"}, {"name": "go", "time": 2}]}"#;
    ["[1, 2, 5, 10]", r#"{"people": [1, 2, 5], "limit": 7}"#, odd].map(|json| read::json(json).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in PUZZLES.iter() {
        for total_only in [false, true] {
            let judge = |text: &str, notation| {
                Grader::default()
                    .notation(notation)
                    .total_only(total_only)
                    .judge(puzzle, text, Budget::default())
                    .inspect_err(torchbridge_fuzz::assert_clear)
                    .ok()
            };
            let modes = [Notation::Strict, Notation::Any, Notation::Prose];
            let [Some(strict), Some(any), Some(prose)] = modes.map(|notation| judge(text, notation)) else {
                continue;
            };
            for (stricter, looser) in [(&strict, &any), (&any, &prose)] {
                assert_sound(looser, text);
                let is_prose = looser.read.is_none_or(|read| read.form == Form::Prose);
                let is_several = is_prose && stricter.verdict == Verdict::Illegal;
                assert!(stricter.verdict == Verdict::Unreadable || stricter == looser || is_several);
            }
            if !text.contains('<') {
                let after_thinking =
                    judge(&format!("<think>AB, A, CD, B, AB</think>\n{text}"), Notation::Prose);
                assert!(after_thinking.is_none_or(|judgement| judgement.verdict == prose.verdict));
            }
        }
    }
});

fn assert_sound(judgement: &Judgement, text: &str) {
    judgement.reason.iter().for_each(|reason| torchbridge_fuzz::assert_printable(&reason.to_string()));
    let is_best =
        judgement.verdict.passes() && judgement.total.is_some() && judgement.total == judgement.optimum;
    assert_eq!(matches!(judgement.verdict, Verdict::Optimal | Verdict::RightTotal), is_best);
    assert_eq!(
        judgement.read.is_none(),
        matches!(judgement.verdict, Verdict::Unreadable | Verdict::Undecided)
    );
    let listed = judgement.schedules.iter().map(|one| one.lines);
    for [first, last] in listed.chain(judgement.read.map(|read| read.lines)) {
        assert!(1 <= first && first <= last && last <= text.split(['\n', '\r']).count());
    }
}
