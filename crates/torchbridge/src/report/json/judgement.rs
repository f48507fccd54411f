//! The result of `check`.

use serde::Serialize;

use super::object::{List, Text, object};
use super::schedule::{crossings, names};
use crate::check::Judgement;
use crate::{MoveSet, Puzzle};

/// A verdict, with its grounds and what each crossing lost.
pub fn judgement(puzzle: &Puzzle, judgement: &Judgement) -> impl Serialize {
    let read = judgement.read.map(|read| object().with("form", Text(read.form)).with("lines", read.lines));
    let schedules = judgement.schedules.iter().map(|one| {
        object().with("lines", one.lines).with("verdict", Text(one.verdict)).with("total", one.total)
    });
    let crossings = crossings(puzzle, judgement.schedule.as_ref()).enumerate().map(|(index, crossing)| {
        let loss = judgement.losses.as_ref().and_then(|losses| losses.get(index));
        let better = loss.and_then(|loss| loss.better).map(|group| names(puzzle, group.iter()));
        object().and(crossing).with("lost", loss.map(|loss| loss.lost)).with("better", better)
    });
    object()
        .with("verdict", Text(judgement.verdict))
        .with("total", judgement.total)
        .with("optimum", judgement.optimum)
        .with("unit", puzzle.unit())
        .with("moves", MoveSet::Any)
        .with("step", judgement.step)
        .with("reason", &judgement.reason)
        .with("read", read)
        .with("claimed", judgement.claimed)
        .with("schedules", List(schedules))
        .with("crossings", List(crossings))
}
