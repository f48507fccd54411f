//! A schedule as a row for each person, showing where they are as the clock runs.

use std::fmt::Display;

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::font::Font;
use super::longest;
use super::page::{Page, Sample};
use crate::draw::check_size;
use crate::draw::palette::{BEST, BLUE, FAR, GRID, INK, MUTED, PAPER, TORCHLIGHT};
use crate::words::{counted, people};
use crate::{Bank, Crossing, Direction, PersonId, Puzzle, Result, Schedule, Solution, Status, Time, limits};

/// The width that the whole clock takes, unless short crossings need more.
const CLOCK_WIDTH: f64 = 900.0;
/// Up to this many crossings, each is wide enough for its time and the clock after it.
const ROOMY_CROSSINGS: usize = 21;
const ROOMY_PEOPLE: usize = 12;
const CLOCK: Font = Font::LABEL;

const NEAR_BANK: Look = Look { pen: Pen::solid(GRID, 1.0), font: Font::LABEL.coloured(MUTED), ..Look::PLAIN };
const FAR_BANK: Look = Look { fill: FAR, ..NEAR_BANK };
const OVER: Look = Look { radius: 4.0, font: Font::LABEL.bold().coloured(PAPER), ..Look::filled(BLUE) };
const BACK: Look =
    Look { fill: TORCHLIGHT, pen: Pen::solid(BEST, 1.5), radius: 4.0, font: Font::LABEL.bold() };
const LIMIT: Pen = Pen::solid(INK, 2.0).dashed();

/// A solution as a picture of who is where over time.
///
/// Over the limit, it also shows the most that can be done in time. An impossible puzzle gets its reason.
/// It refuses a schedule of more than 200 people.
pub fn timeline_svg(puzzle: &Puzzle, solution: &Solution) -> Result<impl Display> {
    let Some(schedule) = &solution.schedule else {
        let mut page = Page::new(puzzle, "No way across");
        solution.reason.iter().for_each(|reason| page.note(format!("It is impossible: {reason}.")));
        return Ok(page.around(&Canvas::default()));
    };
    check_size("the timeline", "people", puzzle.len() as u64, limits::TIMELINE_PEOPLE)?;
    check_size("the timeline", "crossings", schedule.crossings().len() as u64, limits::TIMELINE_CROSSINGS)?;
    let mut page = page(puzzle, solution, schedule);
    let scale = Scale::new(schedule);
    let mut canvas = Canvas::default();
    let mut stretched = Chart::new(puzzle, schedule, scale).draw(&mut canvas);
    if let Some(within) =
        solution.within_limit.as_ref().filter(|within| within.schedule.crossings().len() > 0)
    {
        let time = show(puzzle, within.schedule.total());
        let heading = format!("The most that can be done in time: {} in {time}", people(within.people));
        canvas.text((0.0, canvas.height + 40.0), Anchor::Start, Font::LABEL.sized(17.0).bold(), &heading);
        let mut second = Canvas::default();
        stretched |= Chart::new(puzzle, &within.schedule, scale).draw(&mut second);
        canvas.place((0.0, canvas.height + 12.0), 1.0, &second);
    }
    if stretched {
        page.note("The shortest crossings are drawn wider than to scale.");
    }
    Ok(page.around(&canvas))
}

fn show(puzzle: &Puzzle, time: Time) -> String {
    format!("{time} {}", puzzle.unit())
}

fn page(puzzle: &Puzzle, solution: &Solution, schedule: &Schedule) -> Page {
    let (total, crossings) = (schedule.total(), schedule.crossings().len());
    let time = show(puzzle, total);
    let late_by = puzzle.limit().filter(|&limit| limit < total).and_then(|limit| total.checked_sub(limit));
    let late = late_by.map_or_else(String::new, |late| format!(", {} over the limit", show(puzzle, late)));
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
            format!(" The naive plan takes {}.", show(puzzle, naive.total()))
        }
        _ => String::new(),
    };
    page.note(format!("{}.{comparison}", counted(crossings, "crossing", "crossings")));
    page.key(Sample::Swatch(Look { pen: Pen::THIN, ..NEAR_BANK }), "on the near bank");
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
            18.0
        };
        let total = schedule.total().to_f64();
        let shortest = schedule.crossings().map(|one| one.time.to_f64()).fold(total, f64::min);
        // Being true to scale is worth a somewhat wider picture.
        let true_width = narrowest * total / shortest;
        let width = if true_width <= 1.6 * CLOCK_WIDTH { true_width.max(CLOCK_WIDTH) } else { CLOCK_WIDTH };
        Self { per_unit: if total > 0.0 { width / total } else { 0.0 }, narrowest }
    }
}

struct Chart<'a> {
    puzzle: &'a Puzzle,
    crossings: Vec<Crossing<'a>>,
    scale: Scale,
    /// Where each crossing starts, and then where the last ends.
    edges: Vec<f64>,
    row: f64,
    top: f64,
}

impl<'a> Chart<'a> {
    fn new(puzzle: &'a Puzzle, schedule: &'a Schedule, scale: Scale) -> Self {
        let crossings: Vec<_> = schedule.crossings().collect();
        let captions =
            puzzle.people().map(|person| Font::LABEL.sized(14.0).width(&row_caption(puzzle, person)));
        let mut edges = vec![longest(captions).max(CLOCK.width("clock, min") + 10.0).ceil() + 12.0];
        for one in &crossings {
            edges.push(edges[edges.len() - 1] + (one.time.to_f64() * scale.per_unit).max(scale.narrowest));
        }
        let row = if puzzle.len() <= ROOMY_PEOPLE { 40.0 } else { 22.0 };
        let is_late = !puzzle.in_time(schedule.total());
        Self { puzzle, crossings, scale, edges, row, top: if is_late { 48.0 } else { 24.0 } }
    }

    /// Draws the chart, and tells whether any crossing is wider than to scale.
    fn draw(&self, canvas: &mut Canvas) -> bool {
        self.puzzle.people().for_each(|person| self.draw_stays(person, canvas));
        if !self.crossings.is_empty() {
            self.draw_clock(canvas);
            self.draw_limit(canvas);
        }
        self.puzzle.people().for_each(|person| self.draw_walks(person, canvas));
        self.crossings.iter().any(|one| one.time.to_f64() * self.scale.per_unit < self.scale.narrowest - 0.5)
    }

    fn bottom(&self) -> f64 {
        self.top + self.row * self.puzzle.len() as f64
    }

    fn middle(&self, person: PersonId) -> f64 {
        self.top + self.row * (person.index() as f64 + 0.5)
    }

    fn walks(&self, person: PersonId) -> impl Iterator<Item = (usize, &Crossing<'a>)> {
        self.crossings.iter().enumerate().filter(move |(_, one)| one.people.contains(&person))
    }

    /// A bar in someone's row, with the first of `texts` that fits.
    fn bar(
        &self,
        person: PersonId,
        (left, right): (f64, f64),
        look: Look,
        texts: &[String],
        canvas: &mut Canvas,
    ) {
        let (y, height) = (self.middle(person), 0.8 * self.row);
        canvas.rect((left, y - height / 2.0), (right - left, height), look);
        if let Some(text) = texts.iter().find(|text| look.font.width(text) + 5.0 <= right - left) {
            canvas.text((left.midpoint(right), y), Anchor::Middle, look.font, text);
        }
    }

    /// Someone's name, their time on each bank, and where they end up.
    fn draw_stays(&self, person: PersonId, canvas: &mut Canvas) {
        let (y, end) = (self.middle(person), self.edges[self.crossings.len()]);
        let caption = row_caption(self.puzzle, person);
        canvas.text((self.edges[0] - 12.0, y), Anchor::End, Font::LABEL.sized(14.0), &caption);
        let look = |bank| if bank == Bank::Near { NEAR_BANK } else { FAR_BANK };
        let (mut bank, mut since) = (self.puzzle.start(person), self.edges[0]);
        for (index, _) in self.walks(person) {
            if self.edges[index] > since {
                self.bar(person, (since, self.edges[index]), look(bank), &[], canvas);
            }
            (bank, since) = (bank.opposite(), self.edges[index + 1]);
        }
        if end > since {
            self.bar(person, (since, end), look(bank), &[], canvas);
        }
        let arrived = if bank == self.puzzle.goal(person) { '✓' } else { '✕' };
        canvas.text((end + 10.0, y), Anchor::Start, Font::NOTE, &format!("{arrived} {bank}"));
    }

    fn draw_walks(&self, person: PersonId, canvas: &mut Canvas) {
        for (index, one) in self.walks(person) {
            let (look, words) = match one.direction {
                Direction::Over => (OVER, "over →"),
                Direction::Back => (BACK, "← back"),
            };
            let texts = [words.into(), one.direction.arrow().into()];
            self.bar(person, (self.edges[index], self.edges[index + 1]), look, &texts, canvas);
        }
    }

    /// Each crossing's time above the rows, and the clock below them.
    fn draw_clock(&self, canvas: &mut Canvas) {
        let (above, below, unit) = (self.top - 12.0, self.bottom() + 16.0, self.puzzle.unit());
        for (y, what) in [(above, "takes"), (below, "clock")] {
            let font = CLOCK.coloured(MUTED);
            canvas.text((self.edges[0] - 12.0, y), Anchor::End, font, &format!("{what}, {unit}"));
        }
        for (one, ends) in self.crossings.iter().zip(self.edges.windows(2)) {
            let time = one.time.to_string();
            if CLOCK.width(&time) + 6.0 <= ends[1] - ends[0] {
                canvas.text((ends[0].midpoint(ends[1]), above), Anchor::Middle, CLOCK, &time);
            }
        }
        // From the right, so that the total is never the reading that is left out.
        let (mut free_up_to, mut font) = (f64::MAX, CLOCK.bold());
        for (index, &x) in self.edges.iter().enumerate().rev() {
            let clock =
                index.checked_sub(1).map_or(Time::default(), |last| self.crossings[last].elapsed).to_string();
            let half = font.width(&clock) / 2.0;
            let fits = x + half <= free_up_to && x - half >= self.edges[0] - 8.0;
            canvas.line(
                &[(x, self.top), (x, self.bottom() + if fits { 6.0 } else { 0.0 })],
                Pen::solid(GRID, 1.0),
            );
            if fits {
                canvas.line(&[(x, self.bottom()), (x, self.bottom() + 6.0)], Pen::THIN);
                canvas.text((x, below), Anchor::Middle, font, &clock);
                (free_up_to, font) = (x - half - 8.0, CLOCK);
            }
        }
        let end = self.edges[self.crossings.len()];
        canvas.line(&[(self.edges[0], self.bottom()), (end, self.bottom())], Pen::THIN);
    }

    /// Where the torch burns out, if it does. The line passes behind the crossings and their words.
    fn draw_limit(&self, canvas: &mut Canvas) {
        let Some(limit) = self.puzzle.limit() else { return };
        let Some(index) = self.crossings.iter().position(|one| one.elapsed > limit) else { return };
        let one = self.crossings[index];
        let still_to_go = one.elapsed.checked_sub(limit).unwrap_or_default().to_f64() / one.time.to_f64();
        let x = self.edges[index + 1] - still_to_go * (self.edges[index + 1] - self.edges[index]);
        canvas.line(&[(x, self.top), (x, self.bottom())], LIMIT);
        canvas.polygon(&[(x - 6.0, 16.0), (x + 6.0, 16.0), (x, 26.0)], INK);
        let words = format!("the torch burns out at {}", show(self.puzzle, limit));
        let font = CLOCK.bold();
        canvas.text((x.max(font.width(&words) / 2.0), 6.0), Anchor::Middle, font, &words);
    }
}

/// "Ann (1 min)", or the label alone where that is the time already.
fn row_caption(puzzle: &Puzzle, person: PersonId) -> String {
    match puzzle.given_name(person) {
        Some(name) => format!("{name} ({})", show(puzzle, puzzle.time(person))),
        None => puzzle.label(person).into_owned(),
    }
}
