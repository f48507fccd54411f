//! The ways in which a row can be written unlike all the others.

use super::{Roster, Row};

/// What sets one row apart.
pub(super) struct Looks {
    /// It has no name and a line to itself, among people with names.
    pub(super) lacks_name: bool,
    /// It has a name, among times with none, and a line to itself or the look of a key.
    pub(super) has_lone_name: bool,
    /// Its name is written as a key is, such as `n` or `maxTime`, among names that are not.
    pub(super) is_key: bool,
    /// Its name ends in a colon, among names that do not.
    pub(super) is_label: bool,
    /// The mark between its name and its time is not the one that all the others have.
    pub(super) has_own_mark: bool,
    /// The others are A, B, C or Walker 1, Walker 2, and it is not next.
    pub(super) breaks_series: bool,
    /// It is next in such a series, which speaks for a person.
    pub(super) is_in_series: bool,
    /// How many slighter things differ: a unit, its cells, or the lines round it.
    pub(super) slight: usize,
    /// Its name is more than twice as long as any other.
    pub(super) has_long_name: bool,
}

impl Looks {
    pub(super) fn of(roster: &Roster, row: Row) -> Self {
        let name_of = |row: Row| roster.name(row.person);
        let (name, is_alone) = (name_of(row), roster.is_alone(row.person));
        let is_unlike = |feature: &dyn Fn(Row) -> Option<u64>| is_unlike(roster, row, feature);
        let is_only = |has: &dyn Fn(Row) -> bool| has(row) && is_unlike(&|row| Some(has(row).into()));
        let is_key = is_only(&|row| name_of(row).is_some_and(looks_like_a_key));
        let series = is_in_series(roster, row);
        let slight = [
            is_unlike(&|row| Some(row.written.numbers)),
            is_unlike(&|row| Some(row.has_unit.into())),
            name.is_none() && is_only(&|row| roster.is_alone(row.person)),
            is_set_apart(roster, row.person),
        ];
        let others = roster.rows.iter().filter(|other| other.person != row.person);
        let longest = others.filter_map(|&other| name_of(other)).map(|name| name.chars().count()).max();
        Self {
            lacks_name: is_alone && is_only(&|row| name_of(row).is_none()),
            has_lone_name: (is_alone || is_key) && is_only(&|row| name_of(row).is_some()),
            is_key,
            is_label: is_only(&|row| name_of(row).is_some_and(|name| name.ends_with(':'))),
            has_own_mark: is_unlike(&|row| name_of(row).map(|_| row.written.mark.map_or(0, u64::from))),
            breaks_series: name.is_some() && series == Some(false),
            is_in_series: series == Some(true),
            slight: slight.into_iter().filter(|&differs| differs).count(),
            has_long_name: name
                .zip(longest)
                .is_some_and(|(name, longest)| name.chars().count() > 2 * longest),
        }
    }

    /// Whether its looks alone put the row in doubt.
    pub(super) fn stands_out(&self) -> bool {
        self.lacks_name
            || self.has_lone_name
            || self.is_key
            || self.is_label
            || self.has_own_mark
            || self.breaks_series
    }

    /// Whether no person would be written so differently from the rest.
    pub(super) fn is_foreign(&self) -> bool {
        self.lacks_name
            || self.is_label
            || self.is_key && (self.has_lone_name || self.has_own_mark || self.slight > 0)
    }
}

pub(super) fn looks_like_a_key(name: &str) -> bool {
    name.starts_with(char::is_lowercase) && !name.contains(' ') || name.contains('_')
}

/// If most rows, and three at least, are named in a series: whether this one is.
fn is_in_series(roster: &Roster, row: Row) -> Option<bool> {
    // What the names of a series share: a stem, and how far their letters or numbers are from their places.
    let series = |row: &Row| {
        let name = roster.name(row.person)?;
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match name.as_bytes() {
            [letter] => Some(("", i64::from(*letter) - row.person as i64)),
            _ => Some((stem, i64::from(name[stem.len()..].parse::<u32>().ok()?) - row.person as i64)),
        }
    };
    let usual = series(&roster.rows[roster.rows.len() / 2])?;
    let members = roster.rows.iter().filter(|row| series(row) == Some(usual)).count();
    (members >= 3 && 2 * members > roster.rows.len()).then(|| series(&row) == Some(usual))
}

/// Whether most rows agree in a feature, and the rest are like `row`. A row may lack the feature.
fn is_unlike(roster: &Roster, row: Row, feature: &dyn Fn(Row) -> Option<u64>) -> bool {
    let Some(own) = feature(row) else { return false };
    let (alike, unlike): (Vec<u64>, Vec<u64>) =
        roster.rows.iter().filter_map(|&row| feature(row)).partition(|&other| other == own);
    unlike.len() > alike.len() && unlike.iter().all(|&other| other == unlike[0])
}

/// Whether the only empty line among the people is next to this one.
fn is_set_apart(roster: &Roster, person: usize) -> bool {
    let mut after_gaps = roster.rows.iter().filter(|row| roster.lines_down(row.person) > Some(1));
    after_gaps.next().is_some_and(|row| row.person == person || row.person == person + 1)
        && after_gaps.next().is_none()
}
