//! An answer that is only a total: `17`, `17 minutes`, `\boxed{17}`.

use super::Answer;
use super::prose::loose_tokens;
use super::tokens::{Lexer, Token};
use super::vocabulary::Word;
use crate::read::span_of;
use crate::{Puzzle, WrittenTime};

/// No total or claim needs more bytes than this, so a long schedule is not read as one.
pub(super) const LONGEST: usize = 100_000;

/// The total or the word "impossible", if `text` says nothing else.
pub(super) fn read(puzzle: &Puzzle, text: &str) -> Option<Answer> {
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST && !text.contains('?'))?;
    let tokens = loose_tokens(&Lexer::new(puzzle), text);
    let is_answer = |token: &Token| token.is_number() || token.is(Word::Impossible);
    let (first, last) = (tokens.iter().position(is_answer)?, tokens.iter().rposition(is_answer)?);
    let is_wrapping = |token: &Token| {
        matches!(
            token.word(),
            Some(Word::Note | Word::Is | Word::Takes | Word::Colon | Word::Stop | Word::Open | Word::Close)
        )
    };
    let (before, after) = (&tokens[..first], &tokens[last + 1..]);
    if !before.iter().chain(after).all(is_wrapping) {
        return None;
    }
    if first == last && tokens[first].is(Word::Impossible) {
        return Some(Answer::Impossible);
    }
    let span = span_of(text, tokens[first].text).start..span_of(text, tokens[last].text).end;
    // `.5` is no full stop and 5.
    let span = span.start - usize::from(text[..span.start].ends_with('.'))..span.end;
    let mut time = number(&text[span])?;
    // LaTeX and emphasis can part a number from its unit.
    time.unit = time.unit.or(after.first().and_then(|token| token.text.parse().ok()));
    time.in_unit(puzzle.unit()).ok().map(Answer::Total)
}

/// One time, perhaps with commas between its thousands.
fn number(text: &str) -> Option<WrittenTime> {
    let mut groups = text.split(',').skip(1);
    let is_thousands = groups.all(|group| group.bytes().take_while(u8::is_ascii_digit).count() == 3);
    text.replace(',', "").parse().ok().filter(|_| is_thousands)
}
