//! A contest input, then `|`, then an output. The reference answer must pass the checker.
#![no_main]

use torchbridge::judge::{Contest, Problem::*};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (input, output) = text.split_once('|').unwrap_or((text, ""));
    for problem in [BridgingTheGap, Uva10037, Poj1700, SafePassage, Soldiers, Bridge, Leetcode3594] {
        let Ok(contest) = Contest::read(problem, input).inspect_err(torchbridge_fuzz::assert_clear) else {
            continue;
        };
        assert_eq!(contest.fault_in(&contest.answer().unwrap()), Ok(None));
        contest.fault_in(output).unwrap().inspect(|fault| torchbridge_fuzz::assert_printable(fault));
    }
});
