//! Second readings that only a whole column shows.

use super::header::Columns;
use crate::read::clocks::Clocks;
use crate::{Unit, WrittenTime};

/// How the cells of a column are filled in.
#[derive(Default)]
pub(super) struct Habits {
    pub(super) says_yes: bool,
    pub(super) says_no: bool,
    pub(super) says_nothing: bool,
    clocks: Clocks,
    /// The first clock such as `01:30:00`, which is what a spreadsheet makes of 1:30, after its line.
    round_clock: Option<(usize, String)>,
    has_other_times: bool,
}

impl Habits {
    pub(super) fn note_time(&mut self, line: usize, cell: &str, time: WrittenTime) {
        self.clocks.note(line, cell, time);
        let is_round = cell.ends_with(":00") && cell.matches(':').count() == 2;
        self.has_other_times |= !is_round;
        if is_round && self.round_clock.is_none() && !cell.trim_start_matches('0').starts_with(':') {
            self.round_clock = Some((line, cell.into()));
        }
    }

    /// `unit` is the puzzle's.
    pub(super) fn doubts(self, columns: &Columns, unit: Unit) -> impl Iterator<Item = String> {
        // With only "yes" and blanks, the blanks may have been meant as "no".
        let blanks = (self.says_yes && self.says_nothing && !self.says_no).then(|| {
            "took each empty cell under `carries_torch` as yes, so everyone can carry the torch".into()
        });
        let short = self.clocks.doubt(unit).filter(|_| !columns.is_below_hours);
        let round = self.round_clock.filter(|_| !self.has_other_times && columns.is_below_hours);
        let round = round.map(|(line, clock)| {
            let other =
                "a spreadsheet makes that of minutes and seconds too; if it did, drop each last `:00`";
            format!("line {line}: took `{clock}` for hours, minutes and seconds, but {other}")
        });
        [blanks, short, round].into_iter().flatten()
    }
}
