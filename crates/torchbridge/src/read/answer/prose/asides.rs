//! Leaves out of a sentence what only describes, so that who crosses stands next to the verb.

use super::crossings::group_length;
use crate::read::answer::tokens::Token;
use crate::read::answer::vocabulary::Word;

/// The most tokens in a description between commas.
const LONGEST_DESCRIPTION: usize = 20;

/// "A (1 min), the fastest, takes the torch and returns" becomes "A returns".
pub(super) fn without_asides<'a>(sentence: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Token> = Vec::new();
    let mut at = 0;
    while let Some(token) = sentence.get(at) {
        let after = &sentence[at + 1..];
        if !token.is(Word::Open) {
            let skipped = interruption(&sentence[at..], kept.last().is_some_and(Token::is_person));
            kept.extend((skipped == 0).then_some(*token));
            at += skipped.max(1);
            continue;
        }
        let mut depth = 1;
        let Some(close) = after.iter().position(|token| token.nest(&mut depth) == 0) else {
            // A bracket that opens the sentence and runs on is round a whole passage.
            at = if at == 0 { 1 } else { sentence.len() };
            continue;
        };
        if is_who_crosses(kept.last(), &after[..close], after.get(close + 1)) {
            // In "the two fastest (A and B) cross", the clause starts at the names.
            kept.extend(kept.last().filter(|last| last.is(Word::Other)).map(|_| token.taken_as(Word::Comma)));
            kept.extend(&after[..close]);
        }
        at += close + 2;
    }
    kept
}

/// Whether a bracket holds people, and not a note on what came before or the number of a step.
fn is_who_crosses(before: Option<&Token>, inside: &[Token], after: Option<&Token>) -> bool {
    let is_step_number =
        matches!(inside, [number] if number.is_number()) && after.is_some_and(Token::is_person);
    let is_note = before.is_some_and(|before| before.is_person() || before.is_mark());
    !inside.is_empty() && group_length(inside) == inside.len() && !is_step_number && !is_note
}

/// How many tokens at the start only hold up a crossing.
fn interruption(tokens: &[Token], follows_person: bool) -> usize {
    let word = |at: usize| tokens.get(at).and_then(Token::word);
    let is_verb = |at: usize| word(at).is_some_and(Word::is_verb);
    match (word(0), word(1)) {
        // "A crosses, with B".
        (Some(Word::Comma), Some(Word::With)) => 1,
        // "A takes the torch and returns".
        (Some(Word::Takes), Some(Word::And)) if is_verb(2) => 2,
        _ if !follows_person => 0,
        // "A then returns".
        (Some(Word::Stop), _) if tokens[0].text == "then" && is_verb(1) => 1,
        // "The slow pair, C and D, cross", but not "Send A, send B".
        (Some(Word::Comma), _) if is_verb(1) => usize::from(!tokens.get(2).is_some_and(Token::is_person)),
        // "A, being the fastest, returns".
        (Some(Word::Comma), Some(next)) if next != Word::And && !tokens[1].is_mark() => {
            let comma = (1..=LONGEST_DESCRIPTION).find(|&at| word(at) == Some(Word::Comma));
            comma.filter(|&comma| is_verb(comma + 1)).map_or(0, |comma| comma + 1)
        }
        _ => 0,
    }
}
