//! The count of each outcome in a batch, its mean score, and the share that is correct.

use std::collections::BTreeMap;
use std::fmt;

use indicatif::HumanCount;
use torchbridge::check::Verdict;

/// What the summary counts a line as.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    #[strum(transparent)]
    Graded(Verdict),
    Solved,
    Error,
}

/// What one line adds to the summary.
#[derive(Clone, Copy)]
pub struct Mark {
    pub outcome: Outcome,
    pub score: Option<f64>,
}

#[derive(Default)]
pub struct Summary {
    outcomes: BTreeMap<Outcome, u64>,
    scored: u64,
    correct: u64,
    score: f64,
}

impl Summary {
    pub fn add(&mut self, Mark { outcome, score }: Mark) {
        *self.outcomes.entry(outcome).or_default() += 1;
        self.scored += u64::from(score.is_some());
        self.correct +=
            u64::from(matches!(outcome, Outcome::Graded(verdict) if verdict.is_correct() == Some(true)));
        self.score += score.unwrap_or(0.0);
    }

    pub fn lines(&self) -> u64 {
        self.outcomes.values().sum()
    }

    pub fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes.get(&outcome).copied().unwrap_or(0)
    }

    /// The mean score and the per cent correct. Rounding down keeps a set with one slip from showing a perfect score.
    pub fn scores(&self) -> Option<(f64, f64)> {
        let correct = (self.correct * 1000).checked_div(self.scored)? as f64 / 10.0;
        Some(((self.score / self.scored as f64 * 1e4).floor() / 1e4, correct))
    }

    /// Wilson's 95% interval for the per cent correct, which holds up near 0 and 100.
    pub fn interval(&self) -> [f64; 2] {
        let right = self.correct as f64;
        let all = self.scored as f64;
        let z = 1.959_964_f64;
        let spread = z * (right * (all - right) / all + z * z / 4.0).sqrt();
        [-spread, spread].map(|side| 100.0 * (right + z * z / 2.0 + side).max(0.0) / (all + z * z))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines();
        write!(f, "{} {}", HumanCount(lines), if lines == 1 { "line" } else { "lines" })?;
        if let Some((mean, correct)) = self.scores() {
            write!(f, ", mean score {mean:.4}, {correct:.1}% correct")?;
        }
        self.outcomes.iter().try_for_each(|(outcome, &count)| {
            let share = 100.0 * count as f64 / lines as f64;
            write!(f, "\n  {outcome:<18} {:>9} {share:>6.1}%", HumanCount(count).to_string())
        })
    }
}
