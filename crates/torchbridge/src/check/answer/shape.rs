//! The shape of a sentence: a letter for each token or bracket, so that its grammar can be written as patterns.
//!
//! | Letters | Stand for |
//! | --- | --- |
//! | `N`, `9`, `G`, `g` | A name, a number, people in brackets, one number in brackets |
//! | `u`, `d`, `n`, `i` | A number with a unit, a duration, a word about time, "is" |
//! | `v`, `t`, `>` | A verb, "takes", an arrow or a sign |
//! | `w`, `b`, `a` | "over", "back", "across" |
//! | `&`, `+`, `W`, `,`, `:`, `-` | "and", `+`, "with", and punctuation |
//! | `o`, `O`, `p`, `s` | Any other word, one with a capital, a pronoun, "stays" |

use super::tokens::Token;
use super::vocabulary::Word;
use crate::Direction::{Back, Over};
use crate::pattern::pattern;

fn letter(token: &Token) -> char {
    match token.word {
        Word::Name(_) => 'N',
        Word::Number(unit) => unit.map_or('9', |_| 'u'),
        Word::Verb(_) => 'v',
        Word::Takes => 't',
        Word::Way(way) => way.map_or('a', |way| if way == Back { 'b' } else { 'w' }),
        Word::Arrow(_) => '>',
        Word::And if token.text == "+" => '+',
        Word::And => '&',
        Word::With => 'W',
        Word::Comma | Word::Stop => ',',
        Word::Colon => ':',
        Word::Dash => '-',
        Word::Note => 'n',
        Word::Is => 'i',
        Word::Open => '(',
        Word::Close => ')',
        Word::Pronoun => 'p',
        Word::Stays => 's',
        _ if token.text.starts_with(char::is_uppercase) => 'O',
        _ => 'o',
    }
}

pub(super) fn letters(tokens: &[Token]) -> String {
    tokens.iter().map(letter).collect()
}

#[derive(Default)]
pub(super) struct Shape<'t, 'a> {
    pub(super) letters: String,
    /// The tokens of each letter.
    pub(super) parts: Vec<&'t [Token<'a>]>,
    /// What is in brackets, and is neither people nor time.
    pub(super) asides: Vec<Token<'a>>,
    /// Whether its arrows were taken for "then", or numbers after letters for durations.
    pub(super) is_guess: bool,
    has_people: bool,
}

impl<'t, 'a> Shape<'t, 'a> {
    pub(super) fn new(sentence: &'t [Token<'a>]) -> Self {
        let mut shape = Self::default();
        // Where people go by "90s" or "the 1-minute person", a unit does not make a duration.
        shape.add(sentence, sentence.iter().find(|token| token.is_person()).is_some_and(Token::has_unit));
        shape.settle_arrows();
        // On a worksheet, the names are followed by the time and the clock.
        let grid: Vec<_> =
            pattern!("N9+(?:,|$)").find_iter(&shape.letters).map(|found| found.range()).collect();
        for span in grid {
            shape.is_guess |= !shape.parts[span.start][0].text.contains(char::is_lowercase);
            shape.letters.replace_range(span.clone(), &shape.letters[span].replace('9', "d"));
        }
        shape
    }

    fn add(&mut self, tokens: &'t [Token<'a>], have_units: bool) {
        let mut depth = 0;
        for part in tokens.split_inclusive(|token| token.nest(&mut depth) == 0) {
            let inside = if have_units { letters(part).replace('u', "9") } else { letters(part) };
            let follows = |letters: &str| self.letters.ends_with(|last| letters.contains(last));
            // In `{1,2} (2)`, the other kind of bracket holds a duration.
            let is_other_kind = || self.parts.last().is_some_and(|last| last[0].text != part[0].text);
            let letter = match &*inside {
                _ if part.len() == 1 => inside.chars().next().unwrap_or('o'),
                "(9)"
                    if follows("N9")
                        || follows("vwba") && self.has_people
                        || follows("Gg") && is_other_kind() =>
                {
                    'd'
                }
                "(9)" | "(9,)" => 'g',
                _ if pattern!(r"^\(([N9]([,&+]&?[N9])*|[N9]([&+]?[N9])*),?\)$").is_match(&inside)
                    && !follows("N9") =>
                {
                    'G'
                }
                _ if pattern!(r"^\([()9uni,:&+t-]*\)$").is_match(&inside)
                    && (follows("N9Ggvwba>d") || inside.contains(['n', 'u']))
                    && !inside.contains("(9,9") =>
                {
                    'd'
                }
                // A bracket round whole crossings, as in `[AB, A]` or "First trip (A and B cross)".
                _ if inside.ends_with(')')
                    && !follows("N9Ggvwba>d")
                    && pattern!(r"^\(+[N9][^oOps]*$").is_match(&inside) =>
                {
                    self.letters.push(',');
                    self.parts.push(&part[..1]);
                    self.add(&part[1..part.len() - 1], have_units);
                    continue;
                }
                _ => {
                    self.asides.extend(part);
                    continue;
                }
            };
            self.has_people |= "N9Gg".contains(letter);
            self.letters.push(letter);
            self.parts.push(part);
        }
    }

    /// Finds the arrows that are no directions, and the numbers after arrows that are durations.
    fn settle_arrows(&mut self) {
        let arrows: Vec<_> = self.letters.match_indices('>').map(|(at, _)| at).collect();
        let is_over = |at: usize| self.parts[at][0].is(Word::Arrow(Over));
        let next_is =
            |at: usize, letters: &str| self.letters[at + 1..].starts_with(|next| letters.contains(next));
        let trail = arrows.first().is_some_and(|&first| self.letters[..first].contains(['N', '9', 'G', 'g']));
        // If the last arrow has a duration, all have: `1 2 -> 2 1 <- 1`.
        let are_timed = trail
            && arrows
                .last()
                .is_some_and(|&last| next_is(last, "9g") && !self.letters[last..].contains(['v', 't']));
        let mean_then = trail && arrows.len() > 1 && arrows.iter().all(|&at| is_over(at) && next_is(at, "N"));
        let mut changes = Vec::new();
        for &at in &arrows {
            let follows_verb =
                self.letters[..at].trim_end_matches(['d', 'g']).ends_with(['v', 'w', 'b', 'a']) && trail;
            // In `1>> 2>>`, both go together.
            let text = |at: usize| self.parts.get(at).map(|part| part[0].text);
            let is_chevron = matches!(text(at), Some(">>" | "<<")) && text(at + 2) == text(at);
            changes.extend(match () {
                _ if mean_then => Some((at, ",")),
                _ if follows_verb && is_over(at) && next_is(at, "9und") => Some((at, ":")),
                _ if are_timed && next_is(at, "9g") => Some((at + 1, "d")),
                _ => is_chevron.then_some((at, "+")),
            });
        }
        self.is_guess |= mean_then;
        changes.into_iter().for_each(|(at, letter)| self.letters.replace_range(at..=at, letter));
    }
}
