//! A lesson's puzzles, and its worksheet.

use serde::{Deserialize, Serialize};
use torchbridge::report::worksheet;
use torchbridge::{Budget, generate};

use super::{PuzzleData, View};
use crate::refusal::{Cause, Refusal};

/// Which lesson. The seed is text, as a browser would round a large number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonOrder {
    seed: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Lesson"))]
pub struct LessonData {
    seed: String,
    puzzles: Vec<PuzzleData>,
    /// The worksheet, in HTML.
    sheet: String,
}

pub fn lesson(order: &LessonOrder, budget: Budget) -> View<LessonData> {
    let seed: u64 = order.seed.trim().parse().map_err(|_| Refusal {
        field: Some("seed".into()),
        ..Refusal::new(Cause::Invalid, "a lesson's number is a whole number of up to 19 digits")
    })?;
    let items = generate::lesson(seed, budget)?;
    let mut sheet = Vec::new();
    worksheet::html::<Refusal>(&mut sheet, items.iter().cloned().map(Ok))?;
    Ok(LessonData {
        seed: seed.to_string(),
        puzzles: items.iter().map(|item| super::puzzle(&item.puzzle)).collect::<View<_>>()?,
        sheet: String::from_utf8_lossy(&sheet).into(),
    })
}
