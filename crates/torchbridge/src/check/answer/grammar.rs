//! Reads the crossings in a line's tokens, and says what is left over. A notation leaves nothing.
//!
//! The patterns are over the [shape](super::shape) of a sentence.

use std::ops::Range;

use super::shape::{Shape, letters};
use super::tokens::{Fault, Token};
use super::vocabulary::Word;
use crate::pattern::pattern;
use crate::text::too_deep;
use crate::{Direction, limits};

/// One group, or several with commas or brackets between: `A and B`, `(1) & (2)`, `AB, A`, `(1,2)(1)`.
const PEOPLE: &str =
    "(?:[N9]d*(?:[&+W]?[N9]d*)*|(?:[Gg]d*(?:&g)*)+)(?:,&?(?:[N9]d*(?:[&+W]?[N9]d*)*|(?:[Gg]d*(?:&g)*)+))*";

/// A failed try may read to the end of its sentence, so after this many the rest is left unread.
const MOST_MISSES: usize = 100;

#[derive(Clone, Default)]
pub(super) struct Crossing<'a> {
    /// Never empty.
    pub(super) people: Vec<Token<'a>>,
    pub(super) direction: Option<Direction>,
    /// Whether an arrow or a verb shows that it is a crossing.
    pub(super) is_marked: bool,
    /// Whether that verb is one that we do not know, or its subject is taken from the clause before.
    pub(super) is_guess: bool,
    /// Whether a duration follows it, and whether an arrow leads to that, with no word to say that it goes over.
    pub(super) is_timed: bool,
    pub(super) has_timed_arrow: bool,
}

/// How a crossing is worded.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Led,
    Marked,
    UnknownVerb,
    SameSubject,
    Bare,
}

#[derive(Default)]
pub(super) struct Parsed<'a> {
    pub(super) crossings: Vec<Crossing<'a>>,
    /// Where a sentence is only "impossible".
    pub(super) claim: Option<&'a str>,
    pub(super) left: Vec<Token<'a>>,
}

pub(super) fn parse<'a>(tokens: &[Token<'a>]) -> Result<Parsed<'a>, Fault<'a>> {
    let (mut parsed, mut depth) = (Parsed::default(), 0);
    if let Some(deep) = tokens.iter().find(|token| token.nest(&mut depth) > limits::NESTING) {
        return Err((too_deep(), deep.text));
    }
    let mut depth = 0;
    for sentence in tokens.split(|token| token.nest(&mut depth) == 0 && token.is(Word::Stop)) {
        let start = sentence.iter().position(|token| !token.is_punctuation() && !token.is(Word::Is));
        let Some((lead, rest)) = start.map(|start| sentence.split_at(start)) else { continue };
        // "Total: 17", "17 minutes", "The answer is 17".
        let opens = rest[0].is(Word::Note)
            || rest.iter().take(2).any(Token::has_spaced_unit)
            || lead.iter().any(|token| token.is(Word::Is)) && rest.len() == 1;
        match rest {
            [claim] if claim.is(Word::Impossible) => parsed.claim = Some(claim.text),
            _ if opens
                && pattern!(r"^(\(?n|t?u$|\(?u.*n|9$)[()9uni,:&+>t-]*$").is_match(&letters(rest))
                && !letters(rest).contains('N') => {}
            _ => parsed.read(Shape::new(rest)),
        }
    }
    Ok(parsed)
}

impl<'a> Parsed<'a> {
    fn read(&mut self, shape: Shape<'_, 'a>) {
        let (letters, mut at, mut after_crossing, mut misses) = (&shape.letters, 0, None, 0);
        let subordinates = pattern!(
            r"(?i)^(if|when(ever)?|since|because|after|before|while|once|unless|whether|n?or|not|than|to|for|by|as|of|on|where|that|until|\W)$"
        );
        while at < letters.len() {
            // "then A returns", but not "when A returns" or "Eve and A return".
            let may_start = match letters.as_bytes()[..at] {
                [] => true,
                _ if misses == MOST_MISSES => false,
                [.., b'9', b'&'] => false,
                _ if after_crossing == Some(at) => true,
                [.., b'o', b'&'] => after_crossing.is_some(),
                [.., b'O' | b'p' | b'N', b'&' | b'+' | b'-'] => false,
                [.., b'o' | b'O'] => {
                    letters[at..].starts_with(['N', 'G'])
                        && !subordinates.is_match(shape.parts[at - 1][0].text)
                }
                [.., last] => b",:-&i".contains(&last) || last == b'g' && letters[at..].starts_with('N'),
            };
            if may_start && let Some(end) = self.clause(&shape, at) {
                (at, after_crossing) = (end, Some(end));
            } else {
                self.left.extend(shape.parts[at].iter().filter(|_| !letters[at..].starts_with([',', 'd'])));
                (at, misses) = (at + 1, misses + usize::from(may_start));
            }
        }
        self.left.extend(&shape.asides);
    }

    /// Reads the clause `at` a place, with the words about time that follow it, and gives where they end.
    fn clause(&mut self, shape: &Shape<'_, 'a>, at: usize) -> Option<usize> {
        let forms = [
            // "→ A, B", "send A and B over", "Forward: A, B", "take A back".
            (
                Form::Led,
                pattern!(format!("^(?:(?:>?v+[wba]*|>|[wb]+)[:-]?{PEOPLE}(?:v?[wba]*)|t{PEOPLE}[wba]+)")),
            ),
            // "A walks B across".
            (Form::UnknownVerb, pattern!(format!("^{PEOPLE}v{PEOPLE}[wa]+"))),
            // "A and B →", "A, being quick, goes back with B".
            (
                Form::Marked,
                pattern!(format!(
                    "^{PEOPLE}(?:,[ois][oiwbasn9]*,|[,:-])?(?:>[wba]*|(?:t&)?(?:v[wba]*|[wba]+)(?:,?W{PEOPLE}[wba]*)?>?)"
                )),
            ),
            // "A takes B across", "A brings the torch back".
            (
                Form::Marked,
                pattern!(format!("^{PEOPLE}(?:,[ois][oiwbasn9]*,)?t(?:[wba]*W?{PEOPLE}[wba]*|[wba]+)")),
            ),
            // "A scurries back".
            (Form::UnknownVerb, pattern!(format!("^{PEOPLE}o(?:o?[vt]|oo?)?[wba]*(?:W{PEOPLE})?"))),
            // "…and returns".
            (Form::SameSubject, pattern!(format!("^(?:v[wba]*(?:W{PEOPLE})?|t{PEOPLE}[wba]+)"))),
            (Form::Bare, pattern!(format!("^{PEOPLE}"))),
        ];
        let (form, found) = forms
            .into_iter()
            .find_map(|(form, pattern)| Some((form, pattern.find(&shape.letters[at..])?)))?;
        let (is_marked, is_guess, mut own) =
            (form != Form::Bare, matches!(form, Form::UnknownVerb | Form::SameSubject), found.as_str());
        // In "A goes with B, A returns", the comma ends the first.
        let company =
            own.rfind(['v', 't', 'W']).filter(|_| shape.letters[at + own.len()..].starts_with(['v', 't']));
        if let Some(cut) =
            company.and_then(|last| Some(last + own[last..].find(',').or(own[last..].find('&'))?))
        {
            own = &own[..cut];
        }
        let after = &shape.letters[at + own.len()..];
        let note = match is_marked {
            true => pattern!(r"^(?:[:nit-][:i]*9(?:[+:]9)*|9n|,?t?u|[dn,:&+-]|ni)*").find(after),
            false => pattern!(r"^(?:[:n][:i]*9|:?u|[dn])*,?").find(after),
        };
        let (note, next) = after.split_at(note.map_or(0, |note| note.end()));
        let tokens = |span: Range<usize>| span.flat_map(|place| shape.parts[at + place]);
        let words = || tokens(0..own.len()).filter(|token| token.is(Word::Other)).map(|token| token.text);
        let is_stated = match form {
            Form::UnknownVerb => {
                words().all(|word| {
                    !pattern!(r"^(\W.*|not|never|cannot|can|could|might|would|n?or|does|doesn|don|won)$")
                        .is_match(word)
                }) && (own.contains(['v', 't', 'w', 'b', 'a'])
                    || !next.starts_with(['o', 'O', 'N', 'p', 'i', 's'])
                        && (own.contains('&') && at == 0
                            || words().next().is_some_and(|word| word.ends_with(['s', 'd']))))
            }
            Form::SameSubject => {
                !self.crossings.is_empty() && (at == 0 || shape.letters[..at].ends_with('&'))
            }
            Form::Bare => next.is_empty() || note.ends_with(','),
            // "A back on the near side", "A returns or B does", "A returns is too slow".
            _ => {
                !note.is_empty()
                    || next.is_empty()
                    || own.ends_with('>')
                    || next.starts_with('>')
                    || own.contains(['v', 't'])
                        && next.starts_with(['o', 'W', 'N'])
                        && shape.parts[at + own.len()][0].text != "or"
            }
        };
        let mut ways = (0..own.len())
            .filter(|&place| !own[place..].starts_with('+'))
            .filter_map(|place| shape.parts[at + place][0].word.direction());
        let direction = ways.next();
        if !is_stated || ways.any(|way| Some(way) != direction) {
            return None;
        }

        // Commas join single people, as in `A, B and C`, and otherwise part crossings, as in `AB, A, CD`.
        let is_list = !pattern!(r"[N9]d*\+?[N9]|[Gg]|[N9]d*&[N9].*,&?[N9]").is_match(own);
        let starts_group = |&place: &usize| {
            !is_list
                && own[place..].starts_with(['N', '9', 'G', 'g'])
                && (own[..place].trim_end_matches('&').ends_with(',')
                    || own[..place].trim_end_matches('d').ends_with(['G', 'g']))
        };
        let starts: Vec<_> =
            [0].into_iter().chain((1..own.len()).filter(starts_group)).chain([own.len()]).collect();
        if own[..starts[starts.len() - 2]].contains(['v', 't', '>', 'w', 'b', 'a', 'W']) {
            return None;
        }
        // With no mark after it, a clause may not be over: "A sends B back", "Send A nad B".
        let runs_on = note.is_empty() && next.starts_with('N') && !own.ends_with('>')
            || is_marked
                && own.ends_with('N')
                && next.starts_with(['o', 'N'])
                && !note.contains([',', 'd', 'u']);
        let subject = self.crossings.last().filter(|_| form == Form::SameSubject).map(|last| last.people[0]);
        for span in starts.windows(2) {
            let places = (span[0]..span[1]).filter(|&place| own[place..].starts_with(['N', '9', 'G', 'g']));
            let people = subject
                .into_iter()
                .chain(places.flat_map(|place| tokens(place..place + 1)).copied().filter(Token::is_person))
                .collect();
            let is_last = span[1] == own.len();
            let is_timed =
                is_last && note.contains(['9', 'u', 'd', 'g']) || own[span[0]..span[1]].contains('d');
            self.crossings.push(Crossing {
                people,
                direction: direction.filter(|_| is_last),
                is_marked: is_marked && is_last,
                is_guess: is_guess || shape.is_guess || runs_on,
                is_timed,
                has_timed_arrow: is_last
                    && is_timed
                    && form == Form::Marked
                    && own.ends_with('>')
                    && direction == Some(Direction::Over)
                    && !own.contains('w'),
            });
        }
        Some(at + own.len() + note.len())
    }
}
