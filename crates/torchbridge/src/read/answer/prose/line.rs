//! How a line of a reply is set out, and the sentences on it.

use super::asides::without_asides;
use super::crossings::{Crossing, in_clauses, in_notation, is_verb, parse};
use super::cues::{Cue, Cues};
use super::loose_tokens;
use crate::read::answer::lines::numbered;
use crate::read::answer::markdown::{Table, cells};
use crate::read::answer::tokens::{Lexer, Token};
use crate::read::answer::vocabulary::Word;
use crate::read::span_of;

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// What follows its marks of layout.
    pub(super) body: &'a str,
    /// As in `2.` or `Step 2:`.
    pub(super) number: Option<u64>,
    pub(super) is_bulleted: bool,
    pub(super) is_indented: bool,
    pub(super) is_heading: bool,
    pub(super) is_row: bool,
}

pub(super) struct Sentence<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) crossings: Vec<Crossing<'a>>,
    /// Whether the grammar read the crossings as they stand, with nothing picked out.
    pub(super) is_notation: bool,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut body = text.trim();
        let mut line = Self {
            text,
            body,
            number: None,
            is_bulleted: false,
            is_indented: text.starts_with(char::is_whitespace),
            is_heading: body.starts_with('#'),
            is_row: false,
        };
        loop {
            body = body.trim_start_matches(['#', '>', ' ', '\t']);
            if let Some(rest) =
                ["- ", "* ", "+ ", "• ", "– ", "\\item "].iter().find_map(|bullet| body.strip_prefix(bullet))
            {
                (line.is_bulleted, body) = (true, rest);
            } else if let Some((number, rest)) = numbered(without_emoji(body)).or_else(|| keycap(body)) {
                (line.number, body) = (Some(number), rest);
            } else {
                let is_row = body.starts_with('|') || !line.is_listed() && body.matches('|').count() > 1;
                return Self { body, is_row, ..line };
            }
        }
    }

    pub(super) fn is_listed(&self) -> bool {
        self.number.is_some() || self.is_bulleted || self.is_row
    }

    /// `table` is the one that the line before was a row of, if any.
    pub(super) fn sentences(&self, lexer: &Lexer, table: &mut Option<Table>) -> Vec<Sentence<'a>> {
        if self.is_row {
            return vec![self.row(lexer, table)];
        }
        *table = None;
        let tokens = loose_tokens(lexer, self.body);
        // A line that the grammar reads whole needs no picking.
        if !self.body.contains('?')
            && !Cues::of(self.body).has(Cue::Impossible)
            && let Some(crossings) = parse(&tokens)
        {
            return vec![Sentence { text: self.body, tokens, crossings, is_notation: true }];
        }
        let (mut depth, mut start) = (0, 0);
        let ends = |token: &Token| token.nest(&mut depth) == 0 && matches!(token.text, "." | "!" | "?");
        let mut sentences: Vec<_> = tokens
            .split_inclusive(ends)
            .map(|tokens| {
                let end = span_of(self.body, tokens[tokens.len() - 1].text).end;
                let is_first = start == 0;
                Sentence::new(
                    &self.body[std::mem::replace(&mut start, end)..end],
                    tokens,
                    is_first && self.is_listed(),
                )
            })
            .collect();
        // "1. First trip (A and B cross)" has its crossing in brackets.
        if self.number.is_some()
            && sentences.iter().all(|sentence| sentence.crossings.is_empty())
            && let Some(first) = sentences.first_mut()
        {
            let open = |&token: &Token<'a>| {
                if token.is(Word::Open) || token.is(Word::Close) {
                    token.taken_as(Word::Comma)
                } else {
                    token
                }
            };
            // "Round 2 (move C and D)" only says what the round is for.
            let is_aim = first.tokens.windows(2).any(|pair| pair[0].is(Word::Open) && is_verb(&pair[1]));
            if !is_aim {
                first.crossings = in_clauses(&first.tokens.iter().map(open).collect::<Vec<_>>(), false);
            }
        }
        // Fillers at the end have no tokens.
        match sentences.last_mut() {
            Some(last) if !last.text.ends_with(['.', '!', '?']) => {
                last.text = &self.body[span_of(self.body, last.text).start..]
            }
            _ => sentences.push(Sentence::new(&self.body[start..], &[], false)),
        }
        sentences.retain(|sentence| sentence.text.contains(char::is_alphanumeric));
        sentences
    }

    fn row(&self, lexer: &Lexer, table: &mut Option<Table>) -> Sentence<'a> {
        let table = table.get_or_insert_with(|| Table::in_prose(lexer, self.body));
        let chosen = table.cells(self.body).unwrap_or_default();
        let in_cell = |cell: &'a str| in_clauses(&without_asides(&loose_tokens(lexer, cell)), false);
        let known = chosen.iter().map(|cell| without_asides(&loose_tokens(lexer, cell)));
        let joined: Vec<_> =
            known.filter(|tokens| !tokens.iter().any(|token| token.is(Word::Other))).flatten().collect();
        let crossings = parse(&joined).unwrap_or_else(|| cells(self.body).flat_map(in_cell).collect());
        Sentence { text: self.body, tokens: loose_tokens(lexer, self.body), crossings, is_notation: false }
    }
}

/// What follows any pictures at the start, as in "🚶 Step 1".
fn without_emoji(text: &str) -> &str {
    text.trim_start_matches(|c| matches!(c, '\u{1f300}'..='\u{1faff}' | '\u{fe0f}' | '*' | ' '))
}

/// A number as an emoji, and what follows it.
fn keycap(text: &str) -> Option<(u64, &str)> {
    let rest = text.get(1..)?.trim_start_matches('\u{fe0f}').strip_prefix('\u{20e3}')?;
    Some((text[..1].parse().ok()?, rest))
}

impl<'a> Sentence<'a> {
    fn new(text: &'a str, tokens: &[Token<'a>], bare_is_enough: bool) -> Self {
        let notation = in_notation(tokens);
        let is_notation = notation.is_some();
        let mut crossings = notation.unwrap_or_else(|| in_clauses(&without_asides(tokens), bare_is_enough));
        // "If A returns, C and D cross" and "it is not AB, A, CD" state nothing.
        let before = &text[..crossings.first().map_or(0, |first| span_of(text, first.text).start)];
        let before = before.rsplit([':', ';']).next().unwrap_or_default();
        let cues = Cues::of(before);
        let is_supposed = before.trim_start_matches(['*', ' ']).starts_with("If ") && crossings.len() < 3;
        if is_supposed || text.ends_with('?') || cues.has(Cue::Not) && !before.contains(',') {
            crossings.clear();
        }
        Self { text, tokens: tokens.to_vec(), crossings, is_notation }
    }
}
