//! Journey files. One that is read has a total that is the sum of its bridges', unless it is rounded.
#![no_main]

use torchbridge::read::{self, Format};
use torchbridge::{Budget, Solution, Time};
use torchbridge_fuzz::{assert_clear, assert_printable};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Yaml, Format::Toml, Format::Json] {
        let Ok(journey) = read::journey(bytes, format).inspect_err(assert_clear) else { continue };
        journey.bridges().iter().flat_map(|bridge| &bridge.name).for_each(|name| assert_printable(name));
        if journey.bridges().iter().all(|bridge| bridge.puzzle.people().len() <= 8)
            && let Ok(solution) = journey.solve(Budget::default()).inspect_err(assert_clear)
            && solution.max_error.is_none()
        {
            let mut totals = solution.bridges.iter().map(Solution::total);
            assert_eq!(
                solution.total,
                totals.try_fold(Time::default(), |sum, total| sum.checked_add(total?))
            );
        }
    }
});
