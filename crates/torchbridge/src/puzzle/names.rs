//! The names that people are given, and the letters that stand in for the rest.

use std::borrow::Cow;
use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::exact::Exact;
use crate::error::{check_count, is_unprintable, quoted};
use crate::words::commas;
use crate::{Error, Limit, PersonId, Result, limits};

/// Up to this many people are A, B, C…; more are P1, P2, P3….
const LETTERS: usize = 26;

/// The given names. An unnamed crowd takes no memory here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    /// Ends after the last named person.
    given: Vec<Option<Box<str>>>,
    by_key: HashMap<Box<str>, PersonId>,
}

/// Names that read the same have the same key, whatever their case or the way their accents are encoded.
fn key(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// Puts free text on one line, and refuses what could drive a terminal, so that no writer has to.
pub(crate) fn one_line(what: &str, text: &str, most_chars: usize) -> Result<String> {
    if text.chars().nth(most_chars).is_some() {
        let message = format!("the {what} {} is longer than {} characters", quoted(text), commas(most_chars));
        return Err(Error::too_large(Limit::Input, message).with_help("shorten it"));
    }
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.contains(is_unprintable) {
        let message = format!("the {what} {} holds a control character", quoted(&line));
        return Err(Error::invalid(message).with_help("remove it"));
    }
    Ok(line)
}

impl Names {
    /// Checks `name` for a newcomer, and gives it as it will be stored.
    pub(crate) fn vet(&self, name: &str) -> Result<String> {
        let name = one_line("name", name, limits::NAME_CHARS)?;
        if name.is_empty() {
            return Err(Error::invalid("the name is empty").with_help("write a name, or leave it out"));
        }
        if Exact::parse(name.strip_prefix('-').unwrap_or(&name)).is_some() {
            return Err(Error::invalid(format!("the name {} is a number", quoted(&name)))
                .with_help("answers call people by name or by time, so put a letter in the name"));
        }
        if self.by_key.contains_key(key(&name).as_str()) {
            return Err(Error::invalid(format!("two people are called {}", quoted(&name)))
                .with_help("give each a different name; letter case does not count"));
        }
        check_count(self.by_key.len() + 1, limits::NAMED_PEOPLE, "named people", "leave the names out")?;
        Ok(name)
    }

    pub(crate) fn give(&mut self, person: PersonId, vetted: String) {
        self.by_key.insert(key(&vetted).into(), person);
        self.given.resize(person.index(), None);
        self.given.push(Some(vetted.into()));
    }

    pub(crate) fn given(&self, person: PersonId) -> Option<&str> {
        self.given.get(person.index())?.as_deref()
    }

    pub(crate) fn all_given(&self) -> impl Iterator<Item = (PersonId, &str)> {
        let names = self.given.iter().enumerate();
        names.filter_map(|(index, name)| Some((PersonId::new(index), name.as_deref()?)))
    }

    /// The length in bytes that no way of typing a given name goes past.
    #[cfg(feature = "read")]
    pub(crate) fn longest(&self) -> usize {
        let typed = |name: &str| if name.is_ascii() { name.len() } else { 3 * name.len() };
        self.all_given().map(|(_, name)| typed(name)).max().unwrap_or(0)
    }

    pub(crate) fn get(&self, person: PersonId, people: usize) -> Cow<'_, str> {
        const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        match self.given(person) {
            Some(name) => name.into(),
            None if people <= LETTERS => ALPHABET[person.index()..=person.index()].into(),
            None => format!("P{}", person.index() + 1).into(),
        }
    }

    pub(crate) fn find(&self, name: &str, people: usize) -> Option<PersonId> {
        self.find_default(name, people).or_else(|| {
            if self.by_key.is_empty() { None } else { self.by_key.get(key(name).as_str()).copied() }
        })
    }

    /// The unnamed person who goes by `name`.
    pub(crate) fn find_default(&self, name: &str, people: usize) -> Option<PersonId> {
        let index = match name.as_bytes() {
            [letter] if people <= LETTERS => usize::from(letter.to_ascii_uppercase().checked_sub(b'A')?),
            [b'P' | b'p', b'1'..=b'9', ..] if people > LETTERS => name[1..].parse::<usize>().ok()? - 1,
            _ => return None,
        };
        (index < people).then(|| PersonId::new(index)).filter(|&person| self.given(person).is_none())
    }
}
