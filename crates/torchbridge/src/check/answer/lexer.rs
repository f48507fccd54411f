//! Cuts one line of an answer into people, numbers and words.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::tokens::{Fault, Token, number_length, too_long};
use super::vocabulary::{Word, latex, leading_phrase, leading_symbol, word_length};
use crate::pattern::pattern;
use crate::{PersonId, Puzzle, Time, Unit, limits};

/// Starts the columns of `solve`'s table, which are for people to read.
pub(super) const COLUMN_RULE: char = '│';
/// In a larger puzzle, people go only by their exact names.
const FEW_PEOPLE: usize = 200;

pub(super) struct Lexer<'p> {
    pub(super) puzzle: &'p Puzzle,
    /// Whether a number with no unit is a place in the puzzle, counting from 1, and not a time.
    pub(super) is_numbered: bool,
    longest_name: usize,
    slowest: Option<Time>,
    /// Initials, and names without their accents, in lower case. One that two people share stands for nobody.
    aliases: FxHashMap<String, Option<PersonId>>,
}

impl<'p> Lexer<'p> {
    pub(super) fn new(puzzle: &'p Puzzle, is_numbered: bool) -> Self {
        let mut aliases = FxHashMap::default();
        for (person, name) in puzzle.names().all_given().filter(|_| puzzle.len() <= FEW_PEOPLE) {
            let plain: String = name.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
            let initial = plain.chars().next().filter(|first| first.is_alphabetic() && plain.len() > 1);
            for alias in initial.map(String::from).into_iter().chain([plain]) {
                aliases.entry(alias).and_modify(|owner| *owner = None).or_insert(Some(person));
            }
        }
        let slowest = puzzle.people().map(|person| puzzle.time(person)).max();
        Self { puzzle, is_numbered, longest_name: puzzle.names().longest(), slowest, aliases }
    }

    pub(super) fn has_names(&self) -> bool {
        self.longest_name > 0
    }

    pub(super) fn has_few_people(&self) -> bool {
        self.puzzle.len() <= FEW_PEOPLE
    }

    /// Whether it is someone who has no name, by their letter.
    pub(super) fn is_letter(&self, token: &Token) -> bool {
        matches!(token.word, Word::Name(person) if self.puzzle.given_name(person).is_none())
            && token.is_plain_name()
    }

    /// Whether a number is too large to be anyone.
    pub(super) fn is_past_everyone(&self, number: &Token) -> bool {
        let time = number.time().and_then(|time| time.in_unit(self.puzzle.unit()));
        let is_a_place =
            self.is_numbered && number.digits().parse().is_ok_and(|place: usize| place <= self.puzzle.len());
        !is_a_place && time.is_ok_and(|time| Some(time) > self.slowest)
    }

    fn find(&self, name: &str) -> Option<PersonId> {
        self.puzzle.find(name).or_else(|| *self.aliases.get(&name.to_lowercase())?)
    }

    /// The name that `word` may be a slip for.
    pub(super) fn nearest_name(&self, word: &str) -> Option<&'p str> {
        let names = self.puzzle.names().all_given().take(FEW_PEOPLE).map(|(_, name)| name);
        let slips = |name: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase());
        let nearest = names.filter(|_| word.len() <= limits::NAME_CHARS).min_by_key(|name| slips(name));
        let is_alike = |name: &str| {
            word.starts_with(char::is_uppercase) || name.to_lowercase().get(..2) == word.get(..2)
        };
        nearest.filter(|name| {
            name.len().min(word.len()) > 1 && slips(name) <= 1 + name.len() / 6 && is_alike(name)
        })
    }

    /// Adds the tokens of `line` that mean something to `tokens`.
    pub(super) fn tokens<'a>(&self, line: &'a str, tokens: &mut Vec<Token<'a>>) -> Result<(), Fault<'a>> {
        // For each open brace, whether it belongs to a command such as `\text{`.
        let mut rest = line.trim_start();
        let mut braces = Vec::new();
        for count in 0.. {
            let before = &line[..line.len() - rest.len()];
            let after_space =
                before.ends_with(char::is_whitespace) || tokens.last().is_none_or(|last| !last.is_person());
            if rest.is_empty() || rest.starts_with(COLUMN_RULE) || after_space && rest.starts_with("# ") {
                break;
            }
            if count.max(tokens.len()) > limits::LINE_TOKENS {
                let error = too_long("a line", limits::LINE_TOKENS, "words and symbols");
                return Err(Fault { error, text: rest });
            }
            let word = &rest[..word_length(rest)];
            let found =
                self.quoted_name(rest).or_else(|| self.label(rest)).or_else(|| self.name(before, rest));
            if found.is_none()
                && let Some(people) = self.letters(before, word, &rest[word.len()..])
            {
                add_letters(tokens, word, people);
                rest = rest[word.len()..].trim_start();
                continue;
            }
            let (word, length) = found
                .or_else(|| self.number(rest))
                .or_else(|| latex(rest, &mut braces))
                .or_else(|| leading_phrase(rest))
                .unwrap_or_else(|| leading_symbol(before, rest, after_space));
            self.push(tokens, Token { word, text: &rest[..length] });
            rest = rest[length..].trim_start();
        }
        Ok(())
    }

    /// The longest name that `text` starts with and that `ends` accepts the rest after.
    fn longest_name(&self, text: &str, ends: impl Fn(&str) -> bool) -> Option<(PersonId, usize)> {
        let word = word_length(&text[..text.floor_char_boundary(16)]);
        let lengths = (1..=text.floor_char_boundary(self.longest_name.max(word))).rev();
        lengths
            .filter(|&length| text.is_char_boundary(length) && ends(&text[length..]))
            .find_map(|length| Some((self.find(&text[..length])?, length)))
    }

    /// Any name at all may stand between quotes, exactly as it is.
    fn quoted_name(&self, text: &str) -> Option<(Word, usize)> {
        let (open, close) =
            [('“', '”'), ('"', '"'), ('\'', '\'')].into_iter().find(|pair| text.starts_with(pair.0))?;
        let (person, length) = self.longest_name(&text[open.len_utf8()..], |rest| rest.starts_with(close))?;
        Some((Word::Name(person), open.len_utf8() + length + close.len_utf8()))
    }

    /// A name, unless it is more likely a word: "a" and "will" are words, even if A and Will are people.
    fn name(&self, before: &str, text: &str) -> Option<(Word, usize)> {
        if !self.has_names() && !text.starts_with(char::is_alphabetic) {
            return None;
        }
        // A name with one of the marks that we print between people must be quoted, as must one such as `-`.
        let reach = &text[..text.floor_char_boundary(self.longest_name + 20)];
        let reach = &reach[..reach.find(['+', ';', '→', '←', COLUMN_RULE]).unwrap_or(reach.len())];
        let (person, length) = self.longest_name(reach, |rest| !rest.starts_with(char::is_alphanumeric))?;
        let name = &text[..length];
        let phrase = leading_phrase(text).map_or(0, |(_, length)| length);
        let could_be_word = name.starts_with(char::is_lowercase) && (phrase == length || length == 1)
            || ["A", "I"].contains(&name)
                && self.puzzle.find(name).is_none()
                && text[1..].trim_start().starts_with(char::is_lowercase);
        let is_name = phrase <= length && name.contains(char::is_alphanumeric);
        (is_name && (!could_be_word || stands_as_group(before, &text[length..])))
            .then_some((Word::Name(person), length))
    }

    /// The people in a run of letters or initials, such as `AB`. In lower case, "bad" is more often a word.
    fn letters(&self, before: &str, word: &str, after: &str) -> Option<impl Iterator<Item = PersonId>> {
        let people = word.char_indices().map(|(at, letter)| self.find(&word[at..at + letter.len_utf8()]));
        let is_people =
            (2..=limits::NAME_CHARS).contains(&word.len()) && people.clone().all(|person| person.is_some());
        let is_lower = || !word.contains(char::is_uppercase) && stands_as_group(before, after);
        (is_people && (!word.contains(char::is_lowercase) || is_lower())).then(|| people.flatten())
    }

    /// Someone by time and letter, as in `1A`.
    fn label(&self, text: &str) -> Option<(Word, usize)> {
        let length = Some(number_length(text)).filter(|&length| length > 0)?;
        let suffix = &text[length..length + word_length(&text[length..])];
        let person = self.puzzle.find(suffix).filter(|&person| self.puzzle.given_name(person).is_none())?;
        (text[..length].parse() == Ok(self.puzzle.time(person)))
            .then_some((Word::Name(person), length + suffix.len()))
    }

    fn number(&self, text: &str) -> Option<(Word, usize)> {
        let length = Some(number_length(text)).filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))?;
        let is_attached = text[length..].starts_with(char::is_alphanumeric);
        // Typeset text has no-break spaces and hyphens.
        let rest = text[length..]
            .strip_prefix([' ', '\u{a0}', '\u{2009}', '\u{202f}', '-', '‐', '‑'])
            .unwrap_or(&text[length..]);
        let word = &rest[..word_length(rest)];
        let is_person = !is_attached && word.contains(char::is_uppercase) && self.find(word).is_some();
        let clock = text[..length].contains(':').then_some(Unit::Seconds);
        match Unit::from_word(word).filter(|_| !is_person) {
            Some(unit) => Some((Word::Number(clock.or(Some(unit))), text.len() - rest.len() + word.len())),
            // "The 1- and 2-minute people".
            None if text[length..].starts_with("- and") => {
                Some((Word::Number(Some(self.puzzle.unit())), length + 1))
            }
            None if word == "people" => Some((Word::Count(text[..length].parse().ok()?), length)),
            None => (!is_attached).then_some((Word::Number(clock), length)),
        }
    }

    /// Adds a token. Leaves out fillers, and the brackets of "(back)" and "(A, 1)".
    fn push<'a>(&self, tokens: &mut Vec<Token<'a>>, token: Token<'a>) {
        match *tokens.as_slice() {
            // Whoever waits with the torch keeps it from those who cross.
            _ if token.is(Word::Filler)
                && token.text.starts_with("with")
                && tokens
                    .iter()
                    .rev()
                    .take(3)
                    .take_while(|last| !last.is_mark())
                    .any(|last| last.is(Word::Waits)) =>
            {
                tokens.push(Token { word: Word::Other, ..token });
            }
            _ if token.is(Word::Filler) => {}
            _ if !token.is(Word::Close) => tokens.push(token),
            [.., open, mark] if open.is(Word::Open) && mark.is_mark() => {
                tokens.swap_remove(tokens.len() - 2);
            }
            [.., open, name, comma, time]
                if open.is(Word::Open) && comma.is(Word::Comma) && self.is_own_time(name, time) =>
            {
                tokens.truncate(tokens.len() - 4);
                tokens.push(name);
            }
            _ => tokens.push(token),
        }
    }

    fn is_own_time(&self, name: Token, time: Token) -> bool {
        let Word::Name(person) = name.word else { return false };
        time.is_number()
            && time.time().and_then(|time| time.in_unit(self.puzzle.unit())) == Ok(self.puzzle.time(person))
    }
}

/// Adds the `people` whose letters make up `word`, unless it is a word too, as "so" may be.
fn add_letters<'a>(tokens: &mut Vec<Token<'a>>, word: &'a str, people: impl Iterator<Item = PersonId>) {
    if word.starts_with(char::is_lowercase) && leading_phrase(word).is_some() {
        return tokens.push(Token { word: Word::Other, text: word });
    }
    // An "and" with no text of its own joins them.
    let and = Token { word: Word::And, text: &word[word.len()..] };
    tokens.extend(people.flat_map(|person| [and, Token { word: Word::Name(person), text: word }]).skip(1));
}

/// Whether a word between these texts stands where people do: in "a and b", "will returns" or "ab, a".
fn stands_as_group(before: &str, after: &str) -> bool {
    let before = before.trim_end();
    let after = after.trim_start();
    let is_joined = before.ends_with(['+', '&']) || before.ends_with(" and") || before.ends_with(" with");
    match leading_phrase(after) {
        Some((Word::And | Word::Way(_), _)) => true,
        // In "will return", it is no name.
        Some((Word::Verb(_) | Word::Takes, length)) => {
            is_joined
                || [",", ".", ":", " then", " back"].iter().any(|end| before.ends_with(end))
                || before.is_empty()
                || pattern!("([^s]s|d)$").is_match(&after[..length])
        }
        _ => {
            !after.starts_with(char::is_alphabetic)
                && !before.ends_with(['\'', '’'])
                && (is_joined || !before.ends_with(char::is_alphanumeric))
        }
    }
}
