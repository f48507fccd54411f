//! Two plans on one clock: the fastest, beside the naive plan or someone's answer.

use super::canvas::{Anchor, Canvas, Look, Pen};
use super::chart::{self, Chart, Scale};
use super::font::Font;
use super::page::{Page, Picture};
use super::timeline_svg;
use crate::draw::palette::{BEST, LOST, PAPER};
use crate::words::sentence;
use crate::{Budget, Puzzle, Result, Schedule, Solution, Time};

const LANE_TITLE: Font = Font::LABEL.sized(17.0).bold();
const TITLE_HEIGHT: f64 = 30.0;
const BETWEEN_LANES: f64 = 26.0;
const SAVED: Font = Font::LABEL.sized(15.0).bold().coloured(BEST);
const LOST_TAG: Look = Look { radius: 4.0, font: Font::LABEL.bold().coloured(PAPER), ..Look::filled(LOST) };

/// The plan that the fastest is set beside.
struct Rival<'a> {
    title: String,
    schedule: &'a Schedule,
    /// Whether it takes everyone across, so that the two totals can be compared.
    is_finished: bool,
    /// What each crossing lost, if that is to be marked.
    losses: Vec<Time>,
}

/// The naive plan above a proved `solution`, on one time axis, with the saving marked and the idea as a note.
///
/// If the naive plan is the fastest, the picture has it alone. With no naive plan, or no proof that the solution is the
/// fastest, it has the solution alone.
///
/// # Errors
///
/// As for [`timeline_svg`], or if the budget's watcher stops it.
pub fn race_svg(puzzle: &Puzzle, solution: &Solution, budget: Budget) -> Result<Picture> {
    let Some(best) = proved(solution) else { return timeline_svg(puzzle, solution) };
    chart::check_size(puzzle, best)?;
    let idea = puzzle.idea(solution, budget)?.sentences.join(" ");
    let total = puzzle.duration(best.total());
    let alone = |plan| Chart::new(puzzle, plan, Scale::true_to([plan])).draw();
    let naive = puzzle.naive();
    let (finding, canvas) = match &naive {
        Ok(naive) if naive.total() == best.total() => {
            (format!("The naive plan is the fastest here: {total}"), alone(naive))
        }
        Ok(naive) => {
            let took = puzzle.duration(naive.total());
            let rival = Rival {
                title: format!("The naive plan: {took}"),
                schedule: naive,
                is_finished: true,
                losses: Vec::new(),
            };
            (
                format!("The fastest plan takes {total}, and the naive plan {took}"),
                lanes(puzzle, &rival, best),
            )
        }
        Err(_) => (format!("The fastest plan takes {total}"), alone(best)),
    };
    let why_alone = naive.err().map(|why| sentence(&why.labelled()));
    let mut page = Page::new(puzzle, &finding);
    for note in why_alone.into_iter().chain([idea]) {
        page.note(note);
    }
    chart::add_key(&mut page);
    Ok(page.around(canvas))
}

/// An answer's crossings above a proved `solution`, on one time axis, with those that lost time marked.
///
/// # Errors
///
/// As for [`timeline_svg`]. Also if the answer has no legal crossing, or the puzzle no fastest plan to set beside it.
#[cfg(feature = "read")]
pub fn answer_svg(
    puzzle: &Puzzle,
    judgement: &crate::check::Judgement,
    solution: &Solution,
) -> Result<Picture> {
    use crate::check::Verdict;
    use crate::{Error, Reason};

    let answer = judgement.schedule.as_ref().filter(|answer| answer.crossings().len() > 0);
    let answer = answer.ok_or_else(|| Error::invalid("the answer has no legal crossing to draw"))?;
    let best = proved(solution)
        .ok_or_else(|| Error::invalid("there is no fastest plan to draw beside the answer"))?;
    chart::check_size(puzzle, best)?;
    chart::check_size(puzzle, answer)?;
    let [took, least] = [answer, best].map(|plan| puzzle.duration(plan.total()));
    let is_finished = !matches!(judgement.verdict, Verdict::Illegal | Verdict::Unfinished);
    let finding = match judgement.verdict {
        Verdict::Illegal => "This answer breaks a rule".into(),
        Verdict::Unfinished => "This answer is not finished".into(),
        _ if answer.total() == best.total() => format!("This answer takes {took}, and nothing is faster"),
        _ => format!("This answer takes {took}, and the fastest plan {least}"),
    };
    let rival = Rival {
        title: format!("This answer{}: {took}", if is_finished { "" } else { ", as far as it goes" }),
        schedule: answer,
        is_finished,
        losses: judgement.losses.iter().flatten().map(|loss| loss.lost).collect(),
    };
    let mut page = Page::new(puzzle, &finding);
    if let Some(reason) = judgement.reason.as_ref().map(Reason::labelled) {
        page.note(sentence(&reason));
    }
    if rival.losses.iter().any(|&lost| lost > Time::default()) {
        page.note(
            "A crossing loses time if, after it, even the best way to finish comes in later than before.",
        );
    }
    chart::add_key(&mut page);
    Ok(page.around(lanes(puzzle, &rival, best)))
}

/// The solution's schedule, if it has crossings and is known to be the fastest.
fn proved(solution: &Solution) -> Option<&Schedule> {
    let is_proved = solution.lower_bound == solution.total();
    solution.schedule.as_ref().filter(|best| is_proved && best.crossings().len() > 0)
}

fn lanes(puzzle: &Puzzle, rival: &Rival, best: &Schedule) -> Canvas {
    let scale = Scale::true_to([rival.schedule, best]);
    let [above, below] = [rival.schedule, best].map(|plan| Chart::new(puzzle, plan, scale));
    let mut upper = above.draw();
    mark_losses(puzzle, &above, &rival.losses, &mut upper);
    let mut lower = below.draw();
    let saving = rival.schedule.total().checked_sub(best.total());
    if let Some(saving) = saving.filter(|&saving| rival.is_finished && saving > Time::default()) {
        mark_saving(&below, above.right(), &puzzle.duration(saving), &mut lower);
    }
    let mut canvas = Canvas::default();
    let best_title = format!("The fastest plan: {}", puzzle.duration(best.total()));
    let mut top = 0.0;
    for (title, lane) in [(&rival.title, upper), (&best_title, lower)] {
        canvas.text((0.0, top + 11.0), Anchor::Start, LANE_TITLE, title);
        canvas.place((0.0, top + TITLE_HEIGHT), 1.0, &lane);
        top = canvas.height + BETWEEN_LANES;
    }
    canvas
}

/// Frames each crossing that lost time, and says how much under the clock.
fn mark_losses(puzzle: &Puzzle, chart: &Chart, losses: &[Time], canvas: &mut Canvas) {
    let frame = Look { fill: "none", pen: Pen::solid(LOST, 4.0), radius: 4.0, ..Look::PLAIN };
    let first_row = canvas.height + 16.0;
    // Where each row of tags is free from.
    let mut rows: Vec<f64> = Vec::new();
    for (index, &lost) in losses.iter().enumerate().filter(|&(_, &lost)| lost > Time::default()) {
        let span = chart.span(index);
        chart.draw_over_walks(index, frame, canvas);
        let words = [format!("↑ lost {}", puzzle.duration(lost))];
        let (width, height) = LOST_TAG.size(&words);
        let left = (span.start.midpoint(span.end) - width / 2.0).max(0.0);
        let row = rows.iter().position(|&free| free <= left).unwrap_or(rows.len());
        rows.resize(rows.len().max(row + 1), 0.0);
        rows[row] = left + width + 4.0;
        canvas.tag((left, first_row + row as f64 * (height + 4.0)), &words, LOST_TAG);
    }
}

/// Outlines the time from the end of `chart` to `until`.
fn mark_saving(chart: &Chart, until: f64, saving: &str, canvas: &mut Canvas) {
    let outline = Look { fill: "none", pen: Pen::solid(BEST, 2.0).dashed(), ..Look::PLAIN };
    let width = until - chart.right();
    canvas.rect((chart.right(), chart.top()), (width, chart.bottom() - chart.top()), outline);
    let middle = chart.top().midpoint(chart.bottom());
    let fits = SAVED.width(saving).max(SAVED.width("saved")) + 8.0 <= width;
    let (x, anchor) =
        if fits { (chart.right().midpoint(until), Anchor::Middle) } else { (until + 8.0, Anchor::Start) };
    canvas.text((x, middle - 10.0), anchor, SAVED, saving);
    canvas.text((x, middle + 10.0), anchor, SAVED, "saved");
}
