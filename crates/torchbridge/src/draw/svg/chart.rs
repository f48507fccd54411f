//! A schedule as a row for each person, showing where they are as the clock runs.

use std::ops::Range;

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::font::Font;
use super::longest;
use super::page::{Page, Sample};
use crate::draw::caption;
use crate::draw::palette::{BEST, BLUE, FAR, GRID, INK, LINE, MUTED, PAPER, TORCHLIGHT};
use crate::{Bank, Crossing, Direction, Limit, PersonId, Puzzle, Result, Schedule, Time, limits};

/// The width that the whole clock takes, unless short crossings need more.
const CLOCK_WIDTH: f64 = 940.0;
/// Being true to scale is worth a picture up to this many times as wide.
const MOST_STRETCH: f64 = 1.6;
/// From the names to the start of the rows.
const NAME_GAP: f64 = 12.0;
/// Up to this many crossings, each is wide enough for its time and the clock after it.
const ROOMY_CROSSINGS: usize = 21;
/// No other reading of the clock starts this near to its start.
const ROOM_FOR_ZERO: f64 = 13.0;
const ROOMY_PEOPLE: usize = 12;
const CLOCK: Font = Font::LABEL;
const NAME: Font = Font::LABEL.sized(14.0);

const NEAR_BANK: Look = Look { pen: Pen::solid(LINE, 0.6), font: Font::LABEL.coloured(MUTED), ..Look::PLAIN };
const FAR_BANK: Look = Look { fill: FAR, ..NEAR_BANK };
const OVER: Look = Look { radius: 4.0, font: Font::LABEL.bold().coloured(PAPER), ..Look::filled(BLUE) };
const BACK: Look =
    Look { fill: TORCHLIGHT, pen: Pen::solid(BEST, 1.5), radius: 4.0, font: Font::LABEL.bold() };
const LIMIT: Pen = Pen::solid(INK, 2.0).dashed();

pub(super) fn check_size(puzzle: &Puzzle, schedule: &Schedule) -> Result<()> {
    let crossings = schedule.crossings().len() as u64;
    Limit::Picture.check("the timeline", puzzle.len() as u64, "people", limits::TIMELINE_PEOPLE)?;
    Limit::Picture.check("the timeline", crossings, "crossings", limits::TIMELINE_CROSSINGS)
}

pub(super) fn add_key(page: &mut Page) {
    page.key(Sample::Swatch(NEAR_BANK), "on the near bank");
    page.key(Sample::Tag(OVER, Direction::Over.arrow().into()), "crossing over");
    page.key(Sample::Swatch(FAR_BANK), "on the far bank");
    page.key(Sample::Tag(BACK, Direction::Back.arrow().into()), "coming back");
}

/// How wide crossings are.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    per_unit: f64,
    narrowest: f64,
}

impl Scale {
    pub(super) fn new(schedule: &Schedule) -> Self {
        let labels = schedule.crossings().flat_map(|one| [one.time, one.elapsed]);
        let narrowest = if schedule.crossings().len() <= ROOMY_CROSSINGS {
            (longest(labels.map(|time| CLOCK.bold().width(&time.to_string()))) + 10.0).max(28.0)
        } else {
            24.0
        };
        let total = schedule.total().to_f64();
        let shortest = schedule.crossings().map(|one| one.time.to_f64()).fold(total, f64::min);
        let true_width = narrowest * total / shortest;
        let width =
            if true_width <= MOST_STRETCH * CLOCK_WIDTH { true_width.max(CLOCK_WIDTH) } else { CLOCK_WIDTH };
        Self { per_unit: if total > 0.0 { width / total } else { 0.0 }, narrowest }
    }

    /// One scale for several schedules, at which no crossing is widened.
    pub(super) fn true_to<const N: usize>(schedules: [&Schedule; N]) -> Self {
        let slowest = schedules.into_iter().max_by_key(|schedule| schedule.total());
        Self { per_unit: slowest.map_or(0.0, |slowest| Self::new(slowest).per_unit), narrowest: 0.0 }
    }

    fn true_width(self, time: Time) -> f64 {
        time.to_f64() * self.per_unit
    }

    fn width(self, time: Time) -> f64 {
        self.true_width(time).max(self.narrowest)
    }

    /// Whether some crossing is drawn more than half a pixel wider than to scale.
    pub(super) fn widens(self, schedule: &Schedule) -> bool {
        schedule.crossings().any(|one| self.width(one.time) > self.true_width(one.time) + 0.5)
    }
}

pub(super) struct Chart<'a> {
    puzzle: &'a Puzzle,
    crossings: Vec<Crossing<'a>>,
    /// Where each crossing starts, and then where the last ends.
    edges: Vec<f64>,
    row: f64,
    top: f64,
}

impl<'a> Chart<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, schedule: &'a Schedule, scale: Scale) -> Self {
        let crossings: Vec<_> = schedule.crossings().collect();
        let captions = puzzle.people().map(|person| NAME.width(&caption::person(puzzle, person)));
        let mut edges = vec![longest(captions).max(CLOCK.width("clock, min") + 10.0).ceil() + NAME_GAP];
        for one in &crossings {
            edges.push(edges[edges.len() - 1] + scale.width(one.time));
        }
        let row = if puzzle.len() <= ROOMY_PEOPLE { 40.0 } else { 22.0 };
        let is_late = !puzzle.in_time(schedule.total());
        Self { puzzle, crossings, edges, row, top: if is_late { 48.0 } else { 24.0 } }
    }

    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::default();
        if !self.crossings.is_empty() {
            self.draw_clock(&mut canvas);
        }
        for person in self.puzzle.people() {
            self.draw_row(person, &mut canvas);
        }
        if let Some((limit, x)) = self.limit() {
            canvas.line(&[(x, self.top), (x, self.bottom())], LIMIT);
            canvas.polygon(&[(x - 6.0, 16.0), (x + 6.0, 16.0), (x, 26.0)], INK);
            let words = format!("the torch burns out at {}", self.puzzle.duration(limit));
            let font = CLOCK.bold();
            canvas.text((x.max(font.width(&words) / 2.0), 6.0), Anchor::Middle, font, &words);
        }
        canvas
    }

    /// The limit and where it falls, if the schedule goes past it.
    fn limit(&self) -> Option<(Time, f64)> {
        let limit = self.puzzle.limit()?;
        let index = self.crossings.iter().position(|one| one.elapsed > limit)?;
        let late = self.crossings[index];
        let still_to_go = late.elapsed.checked_sub(limit)?.to_f64() / late.time.to_f64();
        Some((limit, self.edges[index + 1] - still_to_go * (self.edges[index + 1] - self.edges[index])))
    }

    pub(super) fn bottom(&self) -> f64 {
        self.top + self.row * self.puzzle.len() as f64
    }

    pub(super) fn top(&self) -> f64 {
        self.top
    }

    /// Where the last crossing ends.
    pub(super) fn right(&self) -> f64 {
        self.edges[self.crossings.len()]
    }

    /// Where a crossing starts and ends.
    pub(super) fn span(&self, index: usize) -> Range<f64> {
        self.edges[index]..self.edges[index + 1]
    }

    /// Draws the bars of a crossing again, with no words.
    pub(super) fn draw_over_walks(&self, index: usize, look: Look, canvas: &mut Canvas) {
        for &person in self.crossings[index].people {
            self.draw_bar(self.middle_of(person), index..index + 1, look, &[], canvas);
        }
    }

    /// Marks whether each person ends on their goal bank.
    pub(super) fn draw_endings(&self, canvas: &mut Canvas) {
        for person in self.puzzle.people() {
            let walks = self.crossings.iter().filter(|one| one.people.contains(&person)).count();
            let start = self.puzzle.start(person);
            let bank = if walks % 2 == 0 { start } else { start.opposite() };
            let arrived = if bank == self.puzzle.goal(person) { '✓' } else { '✕' };
            let at = (self.right() + 10.0, self.middle_of(person));
            canvas.text(at, Anchor::Start, Font::NOTE, &format!("{arrived} {bank}"));
        }
    }

    fn middle_of(&self, person: PersonId) -> f64 {
        self.top + self.row * (person.index() as f64 + 0.5)
    }

    /// Someone's name, and their stays and walks.
    fn draw_row(&self, person: PersonId, canvas: &mut Canvas) {
        let y = self.middle_of(person);
        let last = self.crossings.len();
        canvas.text((self.edges[0] - NAME_GAP, y), Anchor::End, NAME, &caption::person(self.puzzle, person));
        let walks = (0..last).filter(|&index| self.crossings[index].people.contains(&person));
        let mut bank = self.puzzle.start(person);
        let mut since = 0;
        for until in walks.clone().chain([last]) {
            let look = if bank == Bank::Near { NEAR_BANK } else { FAR_BANK };
            // Whoever has arrived and sets out again was left there for the torch's sake.
            if since > 0 && until < last && bank == self.puzzle.goal(person) {
                let look = Look { font: Font::LABEL.bold(), ..look };
                self.draw_bar(y, since..until, look, &["waits to bring the torch back", "waits"], canvas);
            } else {
                self.draw_bar(y, since..until, look, &[&format!("{bank} bank"), &bank.to_string()], canvas);
            }
            if until < last {
                bank = bank.opposite();
                since = until + 1;
            }
        }
        for index in walks {
            let (look, texts) = match self.crossings[index].direction {
                Direction::Over => (OVER, ["over →", "→"]),
                Direction::Back => (BACK, ["← back", "←"]),
            };
            self.draw_bar(y, index..index + 1, look, &texts, canvas);
        }
    }

    /// A bar as long as some crossings, with the first of `texts` that fits beside the limit's line.
    fn draw_bar(&self, y: f64, during: Range<usize>, look: Look, texts: &[&str], canvas: &mut Canvas) {
        if during.is_empty() {
            return;
        }
        let (left, right) = (self.edges[during.start], self.edges[during.end]);
        let height = 0.8 * self.row;
        canvas.rect((left, y - height / 2.0), (right - left, height), look);
        let cut = self.limit().map_or(right, |(_, x)| x.clamp(left, right));
        let (left, right) = if cut - left >= right - cut { (left, cut) } else { (cut, right) };
        if let Some(text) = texts.iter().find(|text| look.font.width(text) + 6.0 <= right - left) {
            canvas.text((left.midpoint(right), y), Anchor::Middle, look.font, text);
        }
    }

    /// Each crossing's time above the rows, and the clock below them.
    fn draw_clock(&self, canvas: &mut Canvas) {
        let above = self.top - 12.0;
        let below = self.bottom() + 16.0;
        let unit = self.puzzle.unit();
        for (y, what) in [(above, "takes"), (below, "clock")] {
            let font = CLOCK.coloured(MUTED);
            canvas.text((self.edges[0] - NAME_GAP, y), Anchor::End, font, &format!("{what}, {unit}"));
        }
        for (one, ends) in self.crossings.iter().zip(self.edges.windows(2)) {
            let time = one.time.to_string();
            if CLOCK.width(&time) + 6.0 <= ends[1] - ends[0] {
                canvas.text((ends[0].midpoint(ends[1]), above), Anchor::Middle, CLOCK, &time);
            }
        }
        // From the right, so that the total is never the reading that is left out.
        let mut free_up_to = f64::MAX;
        let mut font = CLOCK.bold();
        for (index, &x) in self.edges.iter().enumerate().rev() {
            let clock =
                index.checked_sub(1).map_or(Time::default(), |last| self.crossings[last].elapsed).to_string();
            let half = font.width(&clock) / 2.0;
            let fits = x + half <= free_up_to && (index == 0 || x - half >= self.edges[0] + ROOM_FOR_ZERO);
            let tick = if fits { 6.0 } else { 0.0 };
            canvas.line(&[(x, self.top), (x, self.bottom() + tick)], Pen::solid(GRID, 1.0));
            if fits {
                canvas.line(&[(x, self.bottom()), (x, self.bottom() + 6.0)], Pen::THIN);
                canvas.text((x, below), Anchor::Middle, font, &clock);
                free_up_to = x - half - 8.0;
                font = CLOCK;
            }
        }
        canvas.line(&[(self.edges[0], self.bottom()), (self.right(), self.bottom())], Pen::THIN);
    }
}
