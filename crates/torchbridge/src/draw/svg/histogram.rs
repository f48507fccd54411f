//! How often random walks end with each total, beside how often they should.

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::font::Font;
use super::longest;
use super::page::{Page, Picture, Sample};
use crate::draw::caption;
use crate::draw::palette::{BEST, BLUE, GRID, INK, LINE, PAPER};
use crate::explore::{Histogram, Simulation, Spacing};
use crate::words::{commas, counted};
use crate::{Puzzle, Result, Schedule, Time};

const PLOT_WIDTH: f64 = 1000.0;
const PLOT_HEIGHT: f64 = 360.0;
/// Room for the percentages on the left, and for the two marks above.
const LEFT: f64 = 68.0;
const TOP: f64 = 64.0;
const BASE: f64 = TOP + PLOT_HEIGHT;
/// How far above the grid a bar goes when it is off the scale.
const OVERSHOOT: f64 = 22.0;
const WIDEST_SLOT: f64 = 90.0;
/// The most grid lines above the axis.
const MOST_LINES: f64 = 6.0;
/// Less than this is only the rounding of a sum or a quotient.
const ROUNDING: f64 = 1e-9;

const SAMPLED: Look = Look::filled(BLUE);
const EXACT: Look = Look { pen: Pen::solid(INK, 1.2), ..Look::PLAIN };

/// A simulation as a histogram of totals: the sample beside the exact odds, with the optimum and the naive plan marked.
///
/// # Errors
///
/// None: many totals are gathered into ranges, so no simulation is too large.
pub fn histogram_svg(puzzle: &Puzzle, simulation: &Simulation) -> Result<Picture> {
    let naive = simulation.naive.as_ref().ok().map(Schedule::total);
    let plot = Plot::new(puzzle, simulation);

    let mut canvas = Canvas::default();
    plot.draw_grid(&mut canvas);
    plot.draw_bars(&mut canvas);
    plot.draw_totals(&mut canvas);
    plot.draw_marks(simulation.optimum, naive, &mut canvas);
    let mut page = page(puzzle, simulation);
    page.key(Sample::Swatch(SAMPLED), "share of the trials");
    if plot.is_exact {
        page.key(Sample::Swatch(EXACT), "exact probability");
    }
    Ok(page.around(canvas))
}

/// Shares of all walks, from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Bar {
    sampled: f64,
    exact: f64,
}

impl Bar {
    fn taller(self) -> f64 {
        self.sampled.max(self.exact)
    }
}

struct Plot<'a> {
    puzzle: &'a Puzzle,
    histogram: Histogram,
    bars: Vec<Bar>,
    dead_ends: Option<Bar>,
    is_exact: bool,
    slot_width: f64,
    grid: Grid,
}

/// The level lines behind the bars.
struct Grid {
    /// The share between two lines.
    step: f64,
    /// How many there are above the axis.
    lines: u32,
}

impl Grid {
    /// The finest grid in round steps that reaches `tallest`.
    fn up_to(tallest: f64) -> Self {
        let mut steps = (-14..0).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps.find(|step| tallest <= MOST_LINES * step).unwrap_or(0.2);
        Self { step, lines: (tallest / step - ROUNDING).ceil().max(1.0) as u32 }
    }
}

impl<'a> Plot<'a> {
    fn new(puzzle: &'a Puzzle, simulation: &Simulation) -> Self {
        let share = |count: u64| count as f64 / simulation.trials as f64;
        let histogram = Histogram::new(puzzle, [simulation]);
        let bars = histogram.bars.iter().map(|bar| Bar {
            sampled: share(bar.count(simulation)),
            exact: bar.chance(simulation).unwrap_or(0.0),
        });
        let bars: Vec<Bar> = bars.collect();
        let is_exact = simulation.totals.iter().any(|outcome| outcome.probability.is_some());
        let exact = if is_exact { 1.0 - bars.iter().map(|bar| bar.exact).sum::<f64>() } else { 0.0 };
        let dead_ends = (simulation.dead_ends > 0 || exact > ROUNDING)
            .then(|| Bar { sampled: share(simulation.dead_ends), exact });
        // Dead ends can dwarf every total, so they set the scale only when they are near it.
        let totals = longest(bars.iter().map(|bar| bar.taller()));
        let stuck = dead_ends.map_or(0.0, Bar::taller);
        let tallest = if totals == 0.0 || stuck <= 2.0 * totals { totals.max(stuck) } else { totals };
        let grid = Grid::up_to(tallest);
        let slot_width = (PLOT_WIDTH / bars.len() as f64).min(WIDEST_SLOT);
        Self { puzzle, histogram, bars, dead_ends, is_exact, slot_width, grid }
    }

    fn y(&self, share: f64) -> f64 {
        BASE - PLOT_HEIGHT * share / (self.grid.step * f64::from(self.grid.lines))
    }

    fn middle(&self, slot: usize) -> f64 {
        LEFT + self.slot_width * (slot as f64 + 0.5)
    }

    fn totals_end(&self) -> f64 {
        LEFT + self.slot_width * self.bars.len() as f64
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let right = self.totals_end() + if self.dead_ends.is_some() { 120.0 } else { 0.0 };
        for line in 0..=self.grid.lines {
            let share = self.grid.step * f64::from(line);
            let pen = if line == 0 { Pen::THIN } else { Pen::solid(GRID, 1.0) };
            canvas.line(&[(LEFT, self.y(share)), (right, self.y(share))], pen);
            canvas.text((LEFT - 8.0, self.y(share)), Anchor::End, Font::NOTE, &percent(share));
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas) {
        let dead_ends = self.dead_ends.map(|bar| (self.totals_end() + 75.0, bar));
        let totals = self.bars.iter().enumerate().map(|(slot, &bar)| (self.middle(slot), bar));
        let width = self.slot_width * if self.is_exact { 0.4 } else { 0.8 };
        for (middle, bar) in totals.chain(dead_ends) {
            let left = middle - 0.4 * self.slot_width;
            for (x, share, look) in [(left, bar.sampled, SAMPLED), (middle, bar.exact, EXACT)] {
                if share > 0.0 {
                    // What can happen at all stays visible.
                    let top = self.y(share).clamp(TOP - OVERSHOOT, BASE - 1.0);
                    canvas.rect((x, top), (width, BASE - top), look);
                }
            }
        }
        let Some((middle, bar)) = dead_ends else { return };
        canvas.text((middle, BASE + 17.0), Anchor::Middle, Font::LABEL, "dead end");
        if self.y(bar.taller()) < TOP - OVERSHOOT {
            let half = self.slot_width / 2.0;
            canvas.line(&[(middle - half, TOP - 7.0), (middle + half, TOP - 15.0)], Pen::solid(PAPER, 5.0));
            let share = percent(bar.sampled);
            canvas.text((middle + half + 4.0, TOP - 12.0), Anchor::Start, Font::LABEL.bold(), &share);
        }
    }

    /// Labels the axis: every total that has a bar if they all fit, and otherwise at even steps.
    fn draw_totals(&self, canvas: &mut Canvas) {
        if self.bars.is_empty() {
            return;
        }
        let unit = self.puzzle.unit();
        let labels: Vec<_> = self.histogram.bars.iter().map(|bar| bar.from.to_string()).collect();
        let widest = longest(labels.iter().map(|label| Font::LABEL.width(label)));
        let stride = ((widest + 6.0) / self.slot_width).ceil() as usize;
        let (title, shift) = match self.histogram.spacing {
            Spacing::ToScale => (format!("total, {unit}"), 0.0),
            Spacing::Listed => (format!("total, {unit} (in order, not to scale)"), 0.0),
            Spacing::Ranges(width) => {
                (format!("total, {unit} (the least alone, then in ranges of {width})"), self.slot_width / 2.0)
            }
        };
        let room_ends = self.totals_end() + if self.dead_ends.is_some() { 36.0 } else { f64::INFINITY };
        // A range is labelled where it begins, and the first of them begins at no round total.
        let after_first = if shift == 0.0 { stride } else { stride + 1 };
        for slot in [0].into_iter().chain((after_first..labels.len()).step_by(stride)) {
            let label = &labels[slot];
            let x = (self.middle(slot) - if slot == 0 { 0.0 } else { shift }).round();
            let is_empty = stride == 1 && shift == 0.0 && self.bars[slot].taller() == 0.0;
            let half = Font::LABEL.width(label) / 2.0;
            if half <= x && x + half <= room_ends {
                canvas.line(&[(x, BASE), (x, BASE + 5.0)], Pen::THIN);
                let font = if is_empty { Font::LABEL.coloured(LINE) } else { Font::LABEL };
                canvas.text((x, BASE + 17.0), Anchor::Middle, font, label);
            }
        }
        let middle = LEFT.midpoint(self.totals_end()).max(Font::NOTE.width(&title) / 2.0);
        canvas.text((middle, BASE + 42.0), Anchor::Middle, Font::NOTE, &title);
    }

    /// Flags that point down at the optimum and the naive total.
    fn draw_marks(&self, optimum: Option<Time>, naive: Option<Time>, canvas: &mut Canvas) {
        let name = if naive == optimum { "★ optimum and naive plan" } else { "★ optimum" };
        // The optimum is never to the right of the naive total, so its line cannot cross the lower words.
        let marks = [
            (name, optimum, 10.0, Pen::solid(BEST, 2.0)),
            ("naive plan", naive.filter(|_| naive != optimum), 32.0, Pen::solid(INK, 1.5).dashed()),
        ];
        for (name, total, y, pen) in marks {
            let Some(total) = total else { continue };
            let slot = self.histogram.index_of(total);
            let x = self.middle(slot);
            canvas.line(&[(x, y - 8.0), (x, self.y(self.bars[slot].taller()) - 3.0)], pen);
            let words = format!("{name}: {}", self.puzzle.duration(total));
            canvas.text((x + 7.0, y), Anchor::Start, Font::NOTE.bold().coloured(pen.colour), &words);
        }
    }
}

/// Three significant digits, or all the whole ones.
fn rounded(number: f64) -> String {
    if number >= 1e12 || (number > 0.0 && number < 1e-4) {
        return format!("{number:.1e}");
    }
    if number >= 100.0 {
        return commas(number.round());
    }
    format!("{number:.2e}").parse().unwrap_or(number).to_string()
}

fn percent(share: f64) -> String {
    // Only all is 100%.
    format!("{}%", rounded(100.0 * if share < 1.0 { share.min(0.999) } else { share }))
}

fn page(puzzle: &Puzzle, simulation: &Simulation) -> Page {
    let trials = counted(simulation.trials, "random trial", "random trials");
    let share = |count: u64| percent(count as f64 / simulation.trials as f64);
    let finding = match simulation.optimum {
        None => format!("No way across: {trials} found only dead ends"),
        Some(optimum) => {
            let optimal = simulation.totals.iter().find(|one| one.total == optimum && one.count > 0);
            let found = optimal.map_or("None".into(), |outcome| share(outcome.count));
            format!("{found} of {trials} found the optimum, {}", puzzle.duration(optimum))
        }
    };
    let mut page = Page::new(puzzle, &finding);
    let moves = caption::moves(simulation.moves);
    page.note(format!("{moves} Each step is picked evenly, with seed {}.", simulation.seed));
    if let Some(expected) = &simulation.expected_trials {
        let exact = expected.to_string();
        let near = rounded(expected.to_f64());
        let odds = if exact == near.replace(',', "") { "exactly" } else { "about" };
        page.note(format!("The chance of a fastest plan is {odds} 1 in {near}."));
    }
    if simulation.dead_ends > 0 && simulation.optimum.is_some() {
        page.note(format!("{} of the trials ran into a dead end.", share(simulation.dead_ends)));
    }
    if let (Err(why), Some(_)) = (&simulation.naive, simulation.optimum) {
        page.note(crate::words::sentence(&why.labelled()));
    }
    page
}
