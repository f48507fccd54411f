//! The result of `check`.

use crate::check::{Form, Judgement, Loss, Verdict};
use crate::{MoveSet, Puzzle, Reason, Time, Unit};
use serde::{Serialize, Serializer};

use super::Text;
use super::schedule::{Crossing, Crossings, Names};

#[derive(Serialize)]
struct Judged<'a> {
    verdict: Text<Verdict>,
    total: Option<Time>,
    optimum: Option<Time>,
    unit: Unit,
    moves: MoveSet,
    step: Option<usize>,
    reason: Option<&'a Reason>,
    read: Option<Read>,
    claimed: Option<Time>,
    schedules: Vec<Listed>,
    crossings: JudgedCrossings<'a>,
}

#[derive(Serialize)]
struct Read {
    form: Text<Form>,
    lines: [usize; 2],
}

#[derive(Serialize)]
struct Listed {
    lines: [usize; 2],
    verdict: Text<Verdict>,
    total: Option<Time>,
}

/// A verdict, with its grounds and what each crossing lost.
pub fn judgement<'a>(puzzle: &'a Puzzle, judgement: &'a Judgement) -> impl Serialize {
    let schedules = judgement.schedules.iter().map(|one| Listed {
        lines: one.lines,
        verdict: Text(one.verdict),
        total: one.total,
    });
    Judged {
        verdict: Text(judgement.verdict),
        total: judgement.total,
        optimum: judgement.optimum,
        unit: puzzle.unit(),
        moves: MoveSet::Any,
        step: judgement.step,
        reason: judgement.reason.as_ref(),
        read: judgement.read.map(|read| Read { form: Text(read.form), lines: read.lines }),
        claimed: judgement.claimed,
        schedules: schedules.collect(),
        crossings: JudgedCrossings {
            crossings: Crossings(puzzle, judgement.schedule.as_ref()),
            losses: judgement.losses.as_deref().unwrap_or_default(),
        },
    }
}

#[derive(Serialize)]
struct JudgedCrossing<'a> {
    #[serde(flatten)]
    crossing: Crossing<'a>,
    lost: Option<Time>,
    better: Option<Names<'a>>,
}

struct JudgedCrossings<'a> {
    crossings: Crossings<'a>,
    /// Empty if they are not known.
    losses: &'a [Loss],
}

impl Serialize for JudgedCrossings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Crossings(puzzle, _) = self.crossings;
        serializer.collect_seq(self.crossings.iter().enumerate().map(|(index, crossing)| {
            let loss = self.losses.get(index);
            let better = loss.and_then(|loss| loss.better).map(|group| Names::Group(puzzle, group));
            JudgedCrossing { crossing, lost: loss.map(|loss| loss.lost), better }
        }))
    }
}
