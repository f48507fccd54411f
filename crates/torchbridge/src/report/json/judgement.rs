//! The result of `check`.

use crate::check::{Form, Judgement, Verdict};
use crate::{MoveSet, Puzzle, Reason, Time, Unit};
use serde::Serialize;

use super::schedule::{Crossing, Crossings, Names};
use super::{Lazy, Text};

#[derive(Serialize)]
struct Judged<'a, C> {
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
    crossings: C,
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
    let judged = move |(index, crossing): (usize, _)| {
        let loss = judgement.losses.as_ref().and_then(|losses| losses.get(index));
        let better = loss.and_then(|loss| loss.better).map(|group| Names::Group(puzzle, group));
        JudgedCrossing { crossing, lost: loss.map(|loss| loss.lost), better }
    };
    let crossings = Crossings(puzzle, judgement.schedule.as_ref());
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
        crossings: Lazy(move || crossings.iter().enumerate().map(judged)),
    }
}

#[derive(Serialize)]
struct JudgedCrossing<'a> {
    #[serde(flatten)]
    crossing: Crossing<'a>,
    lost: Option<Time>,
    better: Option<Names<'a>>,
}
