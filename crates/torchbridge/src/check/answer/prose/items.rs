//! Groups the lines of a reply as its layout does: into the items of lists, and lines that stand alone.

use crate::check::answer::lexer::Lexer;
use crate::check::answer::line::{self, Layout, Line};
use crate::check::answer::sentence::{self, Kind, Sentence};
use crate::check::answer::step::Step;
use crate::check::answer::tokens::{Fault, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    Heading,
    Bullet,
    Number(u64),
    Row,
}

#[derive(Debug)]
pub(super) struct Item<'a> {
    pub(super) mark: Mark,
    pub(super) follows_gap: bool,
    indent: usize,
    /// The sentences of its first line, and of each line under it.
    pub(super) lines: Vec<Vec<Sentence<'a>>>,
}

impl<'a> Item<'a> {
    pub(super) fn is_listed(&self) -> bool {
        !matches!(self.mark, Mark::None | Mark::Heading)
    }

    /// Whether it is the next item in the list of one with the `earlier` mark.
    pub(super) fn follows(&self, earlier: Mark) -> bool {
        match (earlier, self.mark) {
            (Mark::Number(last), Mark::Number(number)) => line::follows(last, number),
            (Mark::Row, Mark::Row) => !self.follows_gap,
            marks => marks == (Mark::Bullet, Mark::Bullet),
        }
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step<'a>> {
        self.lines.iter().flatten().flat_map(|sentence| match &sentence.kind {
            Kind::Steps(steps) => &steps[..],
            _ => &[],
        })
    }

    /// Whether `line` stands under it. `next_number` is that of the next line that has one.
    fn takes(&self, line: &Line, next_number: Option<u64>) -> bool {
        let is_under = line.indent > self.indent;
        match self.mark {
            _ if line.number.is_some() || line.layout == Layout::Row => false,
            Mark::Number(number) if next_number.is_some() && next_number == number.checked_add(1) => true,
            Mark::Number(_) if line.layout != Layout::Heading => {
                is_under || !line.follows_gap || self.lines.len() == 1 && self.steps().next().is_none()
            }
            Mark::Bullet => is_under,
            _ => false,
        }
    }
}

pub(super) fn read<'a>(lexer: &Lexer, text: &'a str) -> Result<Vec<Item<'a>>, Fault<'a>> {
    let mut numbers = line::read(lexer, text).filter_map(|line| line.number).peekable();
    let mut items: Vec<Item> = Vec::new();
    for line in line::read(lexer, text) {
        let mut sentences = sentence::read(lexer, &line, &line.parts)?;
        for cell in &line.others {
            sentences.extend(sentence::read(lexer, &line, &[cell])?);
        }
        let is_bold = line
            .text
            .strip_prefix("**")
            .and_then(|rest| rest.strip_suffix("**"))
            .is_some_and(|inner| !inner.contains("**"));
        if let [only] = &mut sentences[..] {
            only.is_label |= line.layout == Layout::Heading || is_bold && !line.text.ends_with(".**");
        }
        numbers.next_if(|_| line.number.is_some());
        match items.last_mut() {
            Some(item) if item.takes(&line, numbers.peek().copied()) => item.lines.push(sentences),
            _ => items.push(Item {
                mark: mark(&line),
                follows_gap: line.follows_gap,
                indent: line.indent,
                lines: vec![sentences],
            }),
        }
    }
    let has_names = items
        .iter()
        .flat_map(Item::steps)
        .any(|step| step.is_marked && step.people.iter().all(Token::is_name));
    for sentence in items.iter_mut().flat_map(|item| &mut item.lines).flatten() {
        if matches!(&sentence.kind, Kind::Steps(steps) if has_names && is_sum(steps)) {
            sentence.kind = Kind::Remark { is_unsure: true };
        }
    }
    Ok(items)
}

/// Where people go by name, `19 + 10 = 29` is no crossing.
fn is_sum(steps: &[Step]) -> bool {
    steps.iter().all(|step| !step.is_marked && step.people.iter().all(Token::is_number))
}

fn mark(line: &Line) -> Mark {
    match (line.number, line.layout) {
        (Some(number), _) => Mark::Number(number),
        (None, Layout::Plain) => Mark::None,
        (None, Layout::Heading) => Mark::Heading,
        (None, Layout::Bullet) => Mark::Bullet,
        (None, Layout::Row) => Mark::Row,
    }
}
