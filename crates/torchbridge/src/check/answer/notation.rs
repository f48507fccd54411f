//! A text that is one schedule from its first word to its last.

use super::lexer::{COLUMN_RULE, Lexer};
use super::line::{self, Layout, Line};
use super::sentence::{self, Kind};
use super::step::Step;
use super::tokens::{Fault, too_long};
use super::transcript::Transcript;
use super::{Found, Text};
use crate::pattern::pattern;
use crate::text::lines;
use crate::{Error, Result, limits};

/// The schedule, unless the text says "impossible".
pub(super) fn read(lexer: &Lexer, text: &Text) -> Result<Option<Found>> {
    // In what `solve` prints, the table is the schedule and the rest is about it.
    let head: Vec<_> = lines(text.all.trim_start()).take(24).collect();
    let is_report = head.iter().any(|line| line.starts_with('#') && line.contains(COLUMN_RULE));
    if !is_report
        && head[0].starts_with("Puzzle: ")
        && head.iter().any(|line| line.starts_with("Impossible: "))
    {
        return Ok(None);
    }
    let mut reader = Reader::new(lexer, is_report);
    for (count, line) in line::read(lexer, text.all).enumerate() {
        if count == limits::MENTIONS {
            return Err(too_long("the plan", limits::MENTIONS, "lines"));
        }
        reader.add_line(line).map_err(|fault| text.place(fault))?;
    }
    reader.finish(text)
}

struct Reader<'l, 'a> {
    lexer: &'l Lexer<'l>,
    transcript: Transcript<'l, 'a>,
    is_report: bool,
    /// Whether it is a schedule as `list` prints one.
    is_listed: bool,
    /// The number of the last line that had one.
    number: Option<u64>,
    /// The last step, if it is in the item of a list that is being read.
    in_item: Option<Step<'a>>,
    is_in_list: bool,
    /// The first step and the last.
    ends: Option<[&'a str; 2]>,
    impossible: Option<&'a str>,
}

impl<'l, 'a> Reader<'l, 'a> {
    fn new(lexer: &'l Lexer, is_report: bool) -> Self {
        Self {
            lexer,
            transcript: Transcript::new(lexer),
            is_report,
            is_listed: false,
            number: None,
            in_item: None,
            is_in_list: false,
            ends: None,
            impossible: None,
        }
    }

    fn add_line(&mut self, mut line: Line<'a>) -> Result<(), Fault<'a>> {
        if self.is_report && !line.text.contains(COLUMN_RULE) || line.text.starts_with("Puzzle: ") {
            return Ok(());
        }
        self.remove_list_label(&mut line)?;
        let sentences = sentence::read(self.lexer, &line, &line.parts)?;
        if line.layout == Layout::Heading && line.number.is_none() {
            let is_step =
                |kind: &Kind| matches!(kind, Kind::Steps(steps) if steps.iter().any(|step| step.is_marked));
            return match sentences.iter().any(|sentence| is_step(&sentence.kind)) && !self.is_report {
                true => Err(Fault::new(line.text, "could be a comment or a crossing")),
                false => Ok(()),
            };
        }
        if let Some(cell) = line.others.first() {
            return Err(Fault::new(cell, "is not under a heading such as Step, People, Direction or Time"));
        }
        self.follow_list(&line)?;
        let mut is_later_line = self.in_item.is_some();
        for sentence in sentences {
            match sentence.kind {
                Kind::Steps(steps) => self.add_steps(steps, std::mem::take(&mut is_later_line))?,
                Kind::Remark { is_unsure: true } => self.transcript.doubt(|| Fault::unclear(sentence.text)),
                Kind::Remark { is_unsure: false } => {}
                Kind::Impossible => self.impossible = Some(sentence.text),
                Kind::Unread(unread) => return Err(unread.fault(self.lexer, sentence.text)),
            }
        }
        Ok(())
    }

    fn remove_list_label(&mut self, line: &mut Line<'a>) -> Result<(), Fault<'a>> {
        if line.text.starts_with("Schedule ")
            && let Some(label) = pattern!(r"^Schedule \d+ \(.*?\):( nobody crosses$)?").find(line.text)
        {
            if std::mem::replace(&mut self.is_listed, true) {
                return Err(Fault::new(label.as_str(), "starts a second plan: give one at a time"));
            }
            line.parts = vec![&line.text[label.end()..]];
        }
        Ok(())
    }

    /// Starts an item if the line does, and refuses a number that is out of order.
    fn follow_list(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        if let Some(number) = line.number {
            let is_in_order = match self.number.replace(number) {
                Some(last) => line::follows(last, number),
                None => number <= 1 && self.ends.is_none(),
            };
            if !is_in_order {
                return Err(Fault::new(
                    line.text,
                    "starts with a person, or with a number that is out of order",
                ));
            }
        }
        if line.number.is_some() || line.layout == Layout::Bullet && line.indent == 0 && self.number.is_none()
        {
            self.is_in_list = true;
            self.in_item = None;
        }
        Ok(())
    }

    fn add_steps(&mut self, mut steps: Vec<Step<'a>>, is_later_line: bool) -> Result<(), Fault<'a>> {
        if self.in_item.as_ref().is_some_and(|heading| steps[0].repeats(heading)) {
            return Err(Fault::new(steps[0].text, "may only repeat the crossing before it"));
        }
        // The line before may be a heading that names the aim of those under it.
        if is_later_line {
            self.transcript.doubt(|| Fault::unclear(steps[0].text));
        }
        for step in &steps {
            self.transcript.add(step)?;
            self.ends.get_or_insert([step.text; 2])[1] = step.text;
        }
        self.in_item = steps.pop().filter(|_| self.is_in_list);
        Ok(())
    }

    fn finish(self, text: &Text) -> Result<Option<Found>> {
        let ends = match (self.ends, self.impossible) {
            (None, Some(_)) => return Ok(None),
            (Some(_), Some(claim)) => {
                return Err(text.place(Fault::new(claim, "comes with a plan: give one or the other")));
            }
            (None, None) if !self.is_report && !self.is_listed => {
                return Err(
                    text.place(Fault { error: Error::invalid("there is no crossing in it"), text: text.all })
                );
            }
            // What a report says after its table is no claim of the writer's.
            (ends, None) => ends.filter(|_| !self.is_report).unwrap_or([text.all; 2]),
        };
        let (written, doubt) = self.transcript.finish()?;
        let doubt = doubt.map(|fault| text.place(fault));
        Ok(Some(Found { span: text.span(ends), doubt, ..Found::new(text.lines(), written) }))
    }
}
