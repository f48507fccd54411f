//! A solution as a picture of who is where over time.

use super::canvas::{Anchor, Canvas};
use super::chart::{self, Chart, Scale};
use super::font::Font;
use super::page::{Page, Picture};
use crate::words::{counted, people};
use crate::{Puzzle, Result, Schedule, Solution, Status};

/// A solution as a picture of who is where over time.
///
/// Over the limit, it also shows the most that can be done in time. An impossible puzzle gets its reason.
///
/// # Errors
///
/// It refuses a schedule of more than 200 people or 1,000 crossings.
pub fn timeline_svg(puzzle: &Puzzle, solution: &Solution) -> Result<Picture> {
    let Some(schedule) = &solution.schedule else {
        let mut page = Page::new(puzzle, "No way across");
        if let Some(reason) = &solution.reason {
            page.note(format!("It is impossible: {}.", reason.labelled()));
        }
        return Ok(page.around(Canvas::default()));
    };
    chart::check_size(puzzle, schedule)?;
    let mut page = page(puzzle, solution, schedule);
    let scale = Scale::new(schedule);
    let mut canvas = with_endings(&Chart::new(puzzle, schedule, scale));
    let within = solution.within_limit.as_ref();
    if let Some(within) = within.filter(|within| within.schedule.crossings().len() > 0) {
        let time = puzzle.duration(within.schedule.total());
        let heading = format!("The most that can be done in time: {} in {time}", people(within.people));
        canvas.text((0.0, canvas.height + 40.0), Anchor::Start, Font::LABEL.sized(17.0).bold(), &heading);
        canvas.place(
            (0.0, canvas.height + 12.0),
            1.0,
            &with_endings(&Chart::new(puzzle, &within.schedule, scale)),
        );
    }
    if scale.widens(schedule) || within.is_some_and(|within| scale.widens(&within.schedule)) {
        page.note("The shortest crossings are drawn wider than to scale.");
    }
    Ok(page.around(canvas))
}

fn with_endings(chart: &Chart) -> Canvas {
    let mut canvas = chart.draw();
    chart.draw_endings(&mut canvas);
    canvas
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
    page.note(format!("The plan has {}.{comparison}", counted(crossings, "crossing", "crossings")));
    chart::add_key(&mut page);
    page
}
