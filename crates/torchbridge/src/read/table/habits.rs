//! Second readings that only a whole column shows.

use super::header::Columns;
use crate::{Unit, WrittenTime};

/// How the cells of a column are filled in.
#[derive(Default)]
pub(super) struct Habits {
    pub(super) says_yes: bool,
    pub(super) says_no: bool,
    pub(super) says_nothing: bool,
    has_hours: bool,
    /// The first clock such as `1:30`, after its line.
    short_clock: Option<(usize, String)>,
    /// The first clock such as `01:30:00`, which is what a spreadsheet makes of 1:30.
    round_clock: Option<(usize, String)>,
    has_other_times: bool,
}

impl Habits {
    pub(super) fn note_time(&mut self, line: usize, cell: &str, time: WrittenTime) {
        self.has_hours |= time.unit == Some(Unit::Hours);
        let colons = if time.unit == Some(Unit::Seconds) { cell.matches(':').count() } else { 0 };
        if colons == 1 && !cell.contains(char::is_alphabetic) {
            self.short_clock.get_or_insert_with(|| (line, cell.into()));
        }
        if colons == 2 && cell.ends_with(":00") {
            if self.round_clock.is_none() && !cell.trim_start_matches('0').starts_with(':') {
                self.round_clock = Some((line, cell.into()));
            }
        } else {
            self.has_other_times = true;
        }
    }

    /// `unit` is the puzzle's.
    pub(super) fn doubts(self, columns: &Columns, unit: Unit) -> impl Iterator<Item = String> {
        // With only "yes" and blanks, the blanks may have been meant as "no".
        let blanks = (self.says_yes && self.says_nothing && !self.says_no).then(|| {
            "took each empty cell under `carries_torch` as yes, so everyone can carry the torch".into()
        });
        let short = self.short_clock.filter(|_| columns.unit.is_none() && (self.has_hours || unit == Unit::Hours)).map(|(line, clock)| {
            format!("line {line}: took `{clock}` for minutes and seconds, but it could be hours and minutes; if so, head the column `Hours`")
        });
        let round = self.round_clock.filter(|_| !self.has_other_times && columns.is_below_hours);
        let round = round.map(|(line, clock)| {
            format!("line {line}: took `{clock}` for hours, minutes and seconds, but a spreadsheet makes that of minutes and seconds too; if it did, drop each last `:00`")
        });
        [blanks, short, round].into_iter().flatten()
    }
}
