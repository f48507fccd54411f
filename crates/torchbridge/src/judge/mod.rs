//! The formats of seven programming-contest problems: a reference answer, and a checker for anyone else's.
//!
//! ```
//! use torchbridge::judge::{Contest, Problem};
//!
//! let contest = Contest::read(Problem::Uva10037, "1\n\n4\n1\n2\n5\n10\n")?;
//! assert_eq!(contest.answer()?, "17\n1 2\n1\n5 10\n2\n1 2\n");
//! assert_eq!(contest.fault_in("17\n1 2\n2\n5 10\n1\n1 2\n")?, None);
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod cases;
mod leetcode;
mod schedule;
mod tokens;

use cases::Cases;
use leetcode::River;

use crate::Result;
use crate::error::printable;

/// Ctrl-Z, with which DOS ended a text file.
const END_OF_FILE: char = '\u{1a}';

/// A contest problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Problem {
    /// ICPC World Finals 2022, problem S: any capacity.
    BridgingTheGap,
    /// UVa 10037, Bridge: several cases, each answered with a schedule.
    Uva10037,
    /// POJ 1700, Crossing River: several cases.
    Poj1700,
    /// Kattis Safe Passage, POI Most and Luogu P1809.
    SafePassage,
    /// "Soldiers crossing the river": the most people by a limit, and their least time.
    Soldiers,
    /// One case of UVa 10037, with no count of cases.
    Bridge,
    /// LeetCode 3594, in which a trip's pace depends on a stage that earlier trips move on.
    Leetcode3594,
}

/// One input file of a problem.
#[derive(Clone, Debug)]
pub struct Contest {
    input: Input,
    warning: Option<String>,
}

#[derive(Clone, Debug)]
enum Input {
    Cases(Cases),
    Leetcode(River),
}

impl Contest {
    /// Reads an input.
    ///
    /// # Errors
    ///
    /// If the text ends early, holds something that the problem does not allow, or is past a limit.
    pub fn read(problem: Problem, text: &str) -> Result<Self> {
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == END_OF_FILE);
        let mut warnings = Vec::new();
        let input = match problem {
            Problem::Leetcode3594 => Input::Leetcode(River::read(text, &mut warnings)?),
            _ => Input::Cases(Cases::read(problem, text, &mut warnings)?),
        };
        Ok(Self { input, warning: (!warnings.is_empty()).then(|| warnings.join("; ")) })
    }

    /// Says so if the input holds more than it announces, or if a rule that the answer leaves out could change it.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// An output that the judge accepts.
    ///
    /// # Errors
    ///
    /// If a case is past the limits of a [`Puzzle`](crate::Puzzle).
    pub fn answer(&self) -> Result<String> {
        match &self.input {
            Input::Cases(cases) => cases.answer(),
            Input::Leetcode(river) => Ok(river.answer()),
        }
    }

    /// The first fault in an output, or `None` if it is an optimal answer. Blank lines and extra spaces do not count.
    ///
    /// # Errors
    ///
    /// As for [`Self::answer`]. A wrong output is a fault, and no error.
    pub fn fault_in(&self, output: &str) -> Result<Option<String>> {
        let fault = match &self.input {
            Input::Cases(cases) => cases.fault_in(output)?,
            Input::Leetcode(river) => river.fault_in(output),
        };
        Ok(fault.map(|fault| printable(&fault)))
    }
}
