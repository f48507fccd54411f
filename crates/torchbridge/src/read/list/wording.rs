//! Refuses an entry that is worded unlike the rest of its list, since it is likely words left over from a sentence.

use crate::Error;
use crate::error::quoted;
use crate::read::two_readings;

/// How one person of a list is written.
#[derive(Clone, Copy)]
pub(super) struct Worded<'a> {
    pub(super) name: Option<&'a str>,
    /// Whether a mark or quotes show where the name ends.
    pub(super) is_bound: bool,
    /// Whether that mark is `=`, which nobody writes by accident.
    pub(super) has_equals: bool,
    /// Whether a verb such as "takes" follows the name.
    pub(super) has_verb: bool,
}

/// What the entries so far have been like. Each error is the refusal, should the rest of the list not match.
#[derive(Default)]
pub(super) struct Wording {
    /// The first name that has no `=`.
    named: Option<Error>,
    /// The first name that ends in a word in lower case, as "You get" does.
    wordy: Option<Error>,
    has_verb: bool,
}

impl Wording {
    /// `follows_capital` if a name before it on its line is not in lower case. `at` points an error at it.
    pub(super) fn add(
        &mut self,
        entry: Worded,
        follows_capital: bool,
        at: impl Fn(Error) -> Error,
    ) -> Result<(), Error> {
        self.has_verb |= entry.has_verb;
        let Some(name) = entry.name else { return Ok(()) };
        let doubt = |why: &str| {
            let message = format!("{} could be a name, or words that are left over, as {why}", quoted(name));
            at(two_readings(message, "write each person as Name=time, and remove any other words"))
        };
        if !entry.is_bound && ["to", "or"].contains(&name) {
            return Err(doubt("it may join two times"));
        }
        if !entry.is_bound && follows_capital && name.starts_with(char::is_lowercase) {
            return Err(doubt("the name before it has a capital"));
        }
        if !entry.has_equals {
            self.named.get_or_insert_with(|| doubt("other times have no name"));
        }
        let ends_in_word =
            name.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
        if ends_in_word && !entry.is_bound && !entry.has_verb {
            self.wordy.get_or_insert_with(|| doubt("the other sentences have another verb"));
        }
        Ok(())
    }

    /// `has_unnamed` if someone in the list has no name.
    pub(super) fn finish(self, has_unnamed: bool) -> Result<(), Error> {
        match (self.named, self.wordy) {
            (Some(doubt), _) if has_unnamed => Err(doubt),
            (_, Some(doubt)) if self.has_verb => Err(doubt),
            _ => Ok(()),
        }
    }
}
