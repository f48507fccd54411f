//! A reply as its steps, and the sentences among them that could have been steps.

use crate::check::answer::grammar::{Crossing, Parsed, parse};
use crate::check::answer::lexer::Lexer;
use crate::check::answer::line::{self, Layout};
use crate::check::answer::mentions::{Mention, MentionResolver};
use crate::check::answer::shape::letters;
use crate::check::answer::tokens::{Fault, Token};
use crate::check::answer::vocabulary::Word;
use crate::pattern::pattern;
use crate::text::span_of;
use crate::{Direction, Puzzle};

/// Where a sentence stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot<'a> {
    pub(super) text: &'a str,
    /// Counting only the lines that say something.
    pub(super) line: usize,
    /// The number of the step that it is in or under, and that step's line.
    pub(super) item: Option<(u64, usize)>,
    pub(super) layout: Layout,
}

impl Spot<'_> {
    pub(super) fn is_listed(&self) -> bool {
        self.item.is_some() || self.layout != Layout::Plain
    }

    /// Whether the two are on one line, or under one number.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        self.line == other.line || self.item.is_some() && self.item == other.item
    }
}

#[derive(Default)]
pub(super) struct Step<'a> {
    pub(super) crossing: Crossing<'a>,
    /// Who crosses, in order.
    pub(super) group: Vec<Mention>,
    pub(super) spot: Spot<'a>,
    /// Whether other words, or an empty line, stand between it and the step before.
    pub(super) follows_gap: bool,
    /// Whether it could be only a remark on the step before.
    pub(super) could_be_note: bool,
}

impl<'a> Step<'a> {
    pub(super) fn everyone(puzzle: &Puzzle, text: &'a str) -> Self {
        let people = puzzle.people().map(|person| Token { word: Word::Name(person), text }).collect();
        let crossing = Crossing { people, is_marked: true, ..Crossing::default() };
        let spot = Spot { text, line: usize::MAX / 2, ..Spot::default() };
        Self { crossing, spot, group: puzzle.people().map(Mention::Person).collect(), ..Self::default() }
    }

    pub(super) fn is_back(&self) -> bool {
        self.crossing.direction == Some(Direction::Back)
    }
}

/// Words that name someone or speak of crossing, and were not read as a step.
pub(super) struct Unread<'a> {
    pub(super) spot: Spot<'a>,
    pub(super) left: Vec<Token<'a>>,
    /// Whether it only says where people are, or why a step takes its time.
    pub(super) is_remark: bool,
    /// Whether it is set out as a step is, so that no schedule round it is whole without it.
    pub(super) is_like_a_step: bool,
}

pub(super) struct Steps<'a> {
    pub(super) steps: Vec<Step<'a>>,
    pub(super) unread: Vec<Unread<'a>>,
    resolver: MentionResolver<'a>,
    has_gap: bool,
}

impl<'a> Steps<'a> {
    pub(super) fn read(lexer: &Lexer<'a>, text: &'a str) -> Result<Self, Fault<'a>> {
        let resolver = MentionResolver::new(lexer.puzzle);
        let (mut all, mut spot) =
            (Self { steps: Vec::new(), unread: Vec::new(), resolver, has_gap: false }, Spot::default());
        for (index, line) in line::read(lexer, text).enumerate() {
            // What is under a number belongs to it, up to a paragraph or a heading of its own.
            let has_step = all.steps.last().is_some_and(|last| last.spot.item == spot.item);
            let is_apart = line.follows_gap || line.layout == Layout::Plain && spot.layout == Layout::Bullet;
            let is_under = line.is_indented
                || matches!(line.layout, Layout::Plain | Layout::Bullet) && !(has_step && is_apart);
            let item = line.number.map(|number| (number, index)).or(spot.item.filter(|_| is_under));
            spot = Spot { text: line.text, line: index, item, layout: line.layout };
            all.has_gap |= line.follows_gap && line.layout == Layout::Plain;
            let others = line.others.iter().filter(|cell| cell.contains(char::is_alphabetic));
            for parts in [&line.parts[..]].into_iter().chain(others.map(std::slice::from_ref)) {
                let (mut tokens, mut depth, mut start) = (Vec::new(), 0, 0);
                parts.iter().try_for_each(|part| lexer.tokens(part, &mut tokens))?;
                let ends = |token: &Token| {
                    token.nest(&mut depth) == 0 && matches!(token.text, "." | "!" | "?" | "…")
                };
                for tokens in tokens.split_inclusive(ends) {
                    let end =
                        span_of(line.text, tokens[tokens.len() - 1].text).end.clamp(start, line.text.len());
                    let spot = Spot { text: line.text[start..end].trim(), ..spot };
                    all.read_sentence(parse(tokens)?, spot, start == 0);
                    start = end;
                }
            }
        }
        Ok(all)
    }

    fn read_sentence(&mut self, parsed: Parsed<'a>, spot: Spot<'a>, starts_line: bool) {
        let Parsed { mut crossings, mut left, .. } = parsed;
        // A question states nothing, and nor does a sum. Amid other words, bare names count only in a schedule or after a label.
        let turns_back =
            matches!(&crossings[..], [over, back, _, ..] if back.people.len() < over.people.len());
        let has_words = !left.is_empty();
        let has_label =
            || pattern!(r"(?i)(trip|crossing|returning|move|leg)\W*:|\[\s*\[").is_match(spot.text);
        let is_mere = has_words && !turns_back && !has_label();
        let is_sum = |one: &Crossing| one.is_timed && one.people.len() > 2 && one.people[0].is_number();
        let unsaid = crossings
            .extract_if(.., |one| spot.text.ends_with('?') || !one.is_marked && (is_mere || is_sum(one)));
        left.extend(unsaid.flat_map(|crossing| crossing.people));
        let leads = |token: &Token| {
            crossings.first().is_none_or(|first| token.text.as_ptr() < first.people[0].text.as_ptr())
        };
        let follows_name = !crossings.is_empty() && left.iter().any(|one| one.is_person() && leads(one));
        self.has_gap |= spot.layout == Layout::Plain && left.iter().any(leads);
        let has_crossing = !crossings.is_empty();
        crossings.into_iter().for_each(|crossing| self.add(crossing, spot, has_words));

        let shape = letters(&left);
        let moves = pattern!("v|t[^,]*[wba]|^w:").is_match(&shape)
            || shape.contains('b') && !self.steps.last().is_some_and(Step::is_back);
        // After a crossing, "with" or "and" may bring someone whose name has a slip in it.
        let names = pattern!("N|^[9u][&+]?[9uo]|[Op]&").is_match(&shape)
            || has_crossing && pattern!("^(W?[Op]|Wo|o&$)").is_match(&shape);
        if names || moves && shape.contains(['p', 'O', 'o', '9']) {
            let is_state = shape.contains(['i', 's']);
            let is_about = !moves && (is_state || pattern!(r"[:(].*N|Nt[9u]|Nn").is_match(&shape));
            let is_remark = !follows_name && (is_about || !names && is_state);
            let starts_item = starts_line
                && spot.item.is_none_or(|(_, line)| line == spot.line)
                && !spot.text.ends_with(':');
            let has_form = pattern!("^O?&?N|^O[vtb]").is_match(&shape) && (moves || shape.len() <= 4)
                || moves && spot.item.is_some();
            let is_like_a_step = starts_item && has_form && !has_crossing && !is_state;
            self.unread.push(Unread { spot, left, is_remark, is_like_a_step });
        }
    }

    fn add(&mut self, crossing: Crossing<'a>, spot: Spot<'a>, has_words: bool) {
        let mut group: Vec<_> =
            crossing.people.iter().filter_map(|one| self.resolver.mention(one).ok()).collect();
        group.sort_unstable();
        let last = self.steps.last().filter(|last| last.spot.goes_with(&spot));
        let is_loose = has_words || !crossing.is_marked;
        let could_be_note = last.is_some()
            && (crossing.is_guess || is_loose && (spot.item.is_some() || spot.layout == Layout::Row));
        // The text under a number or a heading often says its step again, or a part of it.
        let is_under = |last: &&Step| {
            spot.item.is_some() && last.spot.item == spot.item
                || last.spot.layout == Layout::Heading && spot.layout != Layout::Heading
        };
        let is_back = crossing.direction == Some(Direction::Back);
        let repeated = self.steps.last().filter(is_under).filter(|last| {
            group.iter().all(|one| last.group.binary_search(one).is_ok()) && (last.is_back() || !is_back)
        });
        if repeated.is_none_or(|last| last.group != group) {
            let (could_be_note, follows_gap) =
                (could_be_note || repeated.is_some(), std::mem::take(&mut self.has_gap));
            self.steps.push(Step { crossing, group, spot, follows_gap, could_be_note });
        }
    }
}
