//! A puzzle's small picture: everyone on the near bank, the torch and the bridge. It prints in black and white.

use std::fmt::{self, Display};

use crate::{Capacity, Puzzle};

struct Size {
    width: f64,
    height: f64,
}

/// The near bank, where people stand in rows.
const BANK: Size = Size { width: 150.0, height: 92.0 };
/// The room that one person needs, before scaling.
const FIGURE: Size = Size { width: 26.0, height: 42.0 };
/// A few people would otherwise dwarf the bridge.
const LARGEST_SCALE: f64 = 1.4;
/// Where the scenery has the top of the banks.
const GROUND: f64 = 96.0;
const LEFT_MARGIN: f64 = 2.0;
/// A longer time does not fit on a figure's chest.
const LABEL_CHARS: usize = 3;
/// More people than this are too small to wear their times.
const LABELLED_PEOPLE: usize = 14;

const SCENERY: &str = r#"<path class="land" d="M0 96h170l-8 30H0zM320 96h-56l8 30h48z"/>
<path class="water" d="M166 116q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0M172 123q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0"/>
<path class="bridge" d="M170 76v20q47 12 94 0V76q-47 14-94 0M186 80v19M201 82v19M217 83v19M233 82v19M248 80v19M160 96V76"/>
<path class="flame" d="M160 76q-9-6 0-18q9 12 0 18z"/>
<text x="80" y="116">near bank</text><text x="295" y="116">far bank</text>"#;

const PERSON: &str = r#"<circle cy="-33" r="6"/><path d="M-11-8v-12q0-6 6-6h10q6 0 6 6v12zM-5-8v8M5-8v8"/>"#;

pub(super) fn picture(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(move |f| {
        write!(
            f,
            r#"<svg viewBox="0 0 320 126" role="img" aria-label="Everyone waits on the near bank">{SCENERY}"#
        )?;
        if let Capacity::AtMost(most) = puzzle.capacity() {
            write!(f, r#"<text x="217" y="70">{most} at a time</text>"#)?;
        }
        write_people(f, puzzle)?;
        f.write_str("</svg>")
    })
}

/// They stand in as many rows as lets them be largest.
fn write_people(f: &mut fmt::Formatter, puzzle: &Puzzle) -> fmt::Result {
    let people = puzzle.people().len();
    let by_scale = |&one: &usize, &other: &usize| scale(people, one).total_cmp(&scale(people, other));
    let rows = (1..=people).rev().max_by(by_scale).unwrap_or(1);
    let columns = people.div_ceil(rows);
    let scale = scale(people, rows);
    for person in puzzle.people() {
        let row = person.index() / columns;
        let column = person.index() % columns;
        let x = (column as f64 + 0.5) * FIGURE.width * scale + LEFT_MARGIN;
        let y = GROUND - (rows - 1 - row) as f64 * FIGURE.height * scale;
        write!(f, r#"<g class="person" transform="translate({x:.1} {y:.1}) scale({scale:.2})">{PERSON}"#)?;
        let time = puzzle.time(person).to_string();
        if people <= LABELLED_PEOPLE && time.len() <= LABEL_CHARS {
            write!(f, r#"<text y="-13">{time}</text>"#)?;
        }
        f.write_str("</g>")?;
    }
    Ok(())
}

/// How large each figure can be, if `people` stand on the bank in so many `rows`.
fn scale(people: usize, rows: usize) -> f64 {
    let across = BANK.width / (FIGURE.width * people.div_ceil(rows) as f64);
    let up = BANK.height / (FIGURE.height * rows as f64);
    across.min(up).min(LARGEST_SCALE)
}
