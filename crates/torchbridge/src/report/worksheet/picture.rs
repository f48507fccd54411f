//! A puzzle's small picture: everyone on the near bank, the torch and the bridge. It prints in black and white.

use std::fmt::{self, Display};

use crate::{Capacity, Puzzle};

/// The near bank, where people stand in rows.
const BANK: (f64, f64) = (150.0, 92.0);
/// The room that one person needs, before scaling.
const FIGURE: (f64, f64) = (26.0, 42.0);
/// More people than this are too small to wear their times.
const LABELLED_PEOPLE: usize = 14;

const SCENERY: &str = r#"<path class="land" d="M0 96h170l-8 30H0zM320 96h-56l8 30h48z"/>
<path class="water" d="M166 116q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0M172 123q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0"/>
<path class="bridge" d="M170 76v20q47 12 94 0V76q-47 14-94 0M186 80v19M201 82v19M217 83v19M233 82v19M248 80v19M160 96V76"/>
<path class="flame" d="M160 76q-9-6 0-18q9 12 0 18z"/>
<text x="80" y="116">near bank</text><text x="295" y="116">far bank</text>"#;

pub(super) fn picture(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(move |f| {
        let people = puzzle.people().len();
        write!(
            f,
            r#"<svg viewBox="0 0 320 126" role="img" aria-label="Everyone waits on the near bank">{SCENERY}"#
        )?;
        if let Capacity::AtMost(most) = puzzle.capacity() {
            write!(f, r#"<text x="217" y="70">{most} at a time</text>"#)?;
        }
        let scale = |rows: usize| {
            let across = BANK.0 / (FIGURE.0 * people.div_ceil(rows) as f64);
            across.min(BANK.1 / (FIGURE.1 * rows as f64)).min(1.4)
        };
        let rows = (1..=people).rev().max_by(|&one, &other| scale(one).total_cmp(&scale(other))).unwrap_or(1);
        let (scale, columns) = (scale(rows), people.div_ceil(rows));
        for person in puzzle.people() {
            let (row, column) = (person.index() / columns, person.index() % columns);
            let x = (column as f64 + 0.5) * FIGURE.0 * scale + 2.0;
            let y = 96.0 - (rows - 1 - row) as f64 * FIGURE.1 * scale;
            write!(f, r#"<g class="person" transform="translate({x:.1} {y:.1}) scale({scale:.2})">"#)?;
            f.write_str(
                r#"<circle cy="-33" r="6"/><path d="M-11-8v-12q0-6 6-6h10q6 0 6 6v12zM-5-8v8M5-8v8"/>"#,
            )?;
            let time = puzzle.time(person).to_string();
            if people <= LABELLED_PEOPLE && time.len() <= 3 {
                write!(f, r#"<text y="-13">{time}</text>"#)?;
            }
            f.write_str("</g>")?;
        }
        f.write_str("</svg>")
    })
}
