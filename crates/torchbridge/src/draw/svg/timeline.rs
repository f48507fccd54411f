//! A schedule as a row for each person, showing where they are as the clock runs.

use std::fmt::Display;
use std::ops::Range;

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::font::Font;
use super::longest;
use super::page::{Page, Sample};
use crate::draw::caption;
use crate::draw::palette::{BEST, BLUE, FAR, GRID, INK, LINE, MUTED, PAPER, TORCHLIGHT};
use crate::words::{counted, people};
use crate::{
    Bank, Crossing, Direction, Limit, PersonId, Puzzle, Result, Schedule, Solution, Status, Time, limits,
};

/// The width that the whole clock takes, unless short crossings need more.
const CLOCK_WIDTH: f64 = 940.0;
/// Being true to scale is worth a picture up to this many times as wide.
const MOST_STRETCH: f64 = 1.6;
/// From the names to the start of the rows.
const NAME_GAP: f64 = 12.0;
/// Up to this many crossings, each is wide enough for its time and the clock after it.
const ROOMY_CROSSINGS: usize = 21;
const ROOMY_PEOPLE: usize = 12;
const CLOCK: Font = Font::LABEL;
const NAME: Font = Font::LABEL.sized(14.0);

const NEAR_BANK: Look = Look { pen: Pen::solid(LINE, 0.6), font: Font::LABEL.coloured(MUTED), ..Look::PLAIN };
const FAR_BANK: Look = Look { fill: FAR, ..NEAR_BANK };
const OVER: Look = Look { radius: 4.0, font: Font::LABEL.bold().coloured(PAPER), ..Look::filled(BLUE) };
const BACK: Look =
    Look { fill: TORCHLIGHT, pen: Pen::solid(BEST, 1.5), radius: 4.0, font: Font::LABEL.bold() };
const LIMIT: Pen = Pen::solid(INK, 2.0).dashed();

/// A solution as a picture of who is where over time.
///
/// Over the limit, it also shows the most that can be done in time. An impossible puzzle gets its reason.
///
/// # Errors
///
/// It refuses a schedule of more than 200 people or 1,000 crossings.
pub fn timeline_svg(puzzle: &Puzzle, solution: &Solution) -> Result<impl Display> {
    let Some(schedule) = &solution.schedule else {
        let mut page = Page::new(puzzle, "No way across");
        if let Some(reason) = &solution.reason {
            page.note(format!("It is impossible: {}.", reason.labelled()));
        }
        return Ok(page.around(&Canvas::default()));
    };
    Limit::Picture.check("the timeline", puzzle.len() as u64, "people", limits::TIMELINE_PEOPLE)?;
    Limit::Picture.check(
        "the timeline",
        schedule.crossings().len() as u64,
        "crossings",
        limits::TIMELINE_CROSSINGS,
    )?;
    let mut page = page(puzzle, solution, schedule);
    let scale = Scale::new(schedule);
    let mut canvas = Chart::new(puzzle, schedule, scale).draw();
    let within = solution.within_limit.as_ref();
    if let Some(within) = within.filter(|within| within.schedule.crossings().len() > 0) {
        let time = puzzle.duration(within.schedule.total());
        let heading = format!("The most that can be done in time: {} in {time}", people(within.people));
        canvas.text((0.0, canvas.height + 40.0), Anchor::Start, Font::LABEL.sized(17.0).bold(), &heading);
        canvas.place((0.0, canvas.height + 12.0), 1.0, &Chart::new(puzzle, &within.schedule, scale).draw());
    }
    if scale.widens(schedule) || within.is_some_and(|within| scale.widens(&within.schedule)) {
        page.note("The shortest crossings are drawn wider than to scale.");
    }
    Ok(page.around(&canvas))
}

fn page(puzzle: &Puzzle, solution: &Solution, schedule: &Schedule) -> Page {
    let total = schedule.total();
    let crossings = schedule.crossings().len();
    let time = puzzle.duration(total);
    let late_by = puzzle.limit().filter(|&limit| limit < total).and_then(|limit| total.checked_sub(limit));
    let late = late_by.map_or_else(String::new, |late| format!(", {} over the limit", puzzle.duration(late)));
    let finding = match solution.status {
        _ if crossings == 0 => format!("Nobody needs to cross: {time}"),
        Status::Feasible => format!("The {} method takes {time}{late}", solution.method),
        _ => format!("The fastest way across takes {time}{late}"),
    };
    let mut page = Page::new(puzzle, &finding);
    if crossings == 0 {
        return page;
    }
    let comparison = match puzzle.naive() {
        _ if solution.status == Status::Feasible => " This method proves nothing about the optimum.".into(),
        Ok(naive) if naive.total() > total => {
            format!(" The naive plan takes {}.", puzzle.duration(naive.total()))
        }
        _ => String::new(),
    };
    page.note(format!("The schedule has {}.{comparison}", counted(crossings, "crossing", "crossings")));
    page.key(Sample::Swatch(NEAR_BANK), "on the near bank");
    page.key(Sample::Tag(OVER, Direction::Over.arrow().into()), "crossing over");
    page.key(Sample::Swatch(FAR_BANK), "on the far bank");
    page.key(Sample::Tag(BACK, Direction::Back.arrow().into()), "coming back");
    page
}

/// How wide crossings are.
#[derive(Clone, Copy)]
struct Scale {
    per_unit: f64,
    narrowest: f64,
}

impl Scale {
    fn new(schedule: &Schedule) -> Self {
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

    fn true_width(self, time: Time) -> f64 {
        time.to_f64() * self.per_unit
    }

    fn width(self, time: Time) -> f64 {
        self.true_width(time).max(self.narrowest)
    }

    /// Whether some crossing is drawn more than half a pixel wider than to scale.
    fn widens(self, schedule: &Schedule) -> bool {
        schedule.crossings().any(|one| self.width(one.time) > self.true_width(one.time) + 0.5)
    }
}

struct Chart<'a> {
    puzzle: &'a Puzzle,
    crossings: Vec<Crossing<'a>>,
    /// Where each crossing starts, and then where the last ends.
    edges: Vec<f64>,
    row: f64,
    top: f64,
}

impl<'a> Chart<'a> {
    fn new(puzzle: &'a Puzzle, schedule: &'a Schedule, scale: Scale) -> Self {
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

    fn draw(&self) -> Canvas {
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

    fn bottom(&self) -> f64 {
        self.top + self.row * self.puzzle.len() as f64
    }

    /// Someone's name, their stays and walks, and where they end up.
    fn draw_row(&self, person: PersonId, canvas: &mut Canvas) {
        let y = self.top + self.row * (person.index() as f64 + 0.5);
        let last = self.crossings.len();
        canvas.text((self.edges[0] - NAME_GAP, y), Anchor::End, NAME, &caption::person(self.puzzle, person));
        let walks = (0..last).filter(|&index| self.crossings[index].people.contains(&person));
        let mut bank = self.puzzle.start(person);
        let mut since = 0;
        for until in walks.clone().chain([last]) {
            let look = if bank == Bank::Near { NEAR_BANK } else { FAR_BANK };
            self.draw_bar(y, since..until, look, &[&format!("{bank} bank"), &bank.to_string()], canvas);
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
        let arrived = if bank == self.puzzle.goal(person) { '✓' } else { '✕' };
        canvas.text((self.edges[last] + 10.0, y), Anchor::Start, Font::NOTE, &format!("{arrived} {bank}"));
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
            let fits = x + half <= free_up_to && x - half >= self.edges[0] - 8.0;
            let tick = if fits { 6.0 } else { 0.0 };
            canvas.line(&[(x, self.top), (x, self.bottom() + tick)], Pen::solid(GRID, 1.0));
            if fits {
                canvas.line(&[(x, self.bottom()), (x, self.bottom() + 6.0)], Pen::THIN);
                canvas.text((x, below), Anchor::Middle, font, &clock);
                free_up_to = x - half - 8.0;
                font = CLOCK;
            }
        }
        let end = self.edges[self.crossings.len()];
        canvas.line(&[(self.edges[0], self.bottom()), (end, self.bottom())], Pen::THIN);
    }
}
