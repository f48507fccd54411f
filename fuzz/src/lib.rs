//! What must hold of any input, beyond not causing a panic.

use torchbridge::check::{Judgement, Notation, mention};
use torchbridge::read::{self, Format};
use torchbridge::{Budget, Error, Puzzle};

/// A message must be safe to print.
pub fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

pub fn assert_clear(error: &Error) {
    let place = error.place().into_iter().flat_map(|place| [&place.before, &place.text, &place.after]);
    let texts = [Some(error.message()), error.help(), error.field()].into_iter().flatten();
    texts.chain(place.map(String::as_str)).for_each(assert_printable);
}

/// Reads a puzzle, which must then survive being written out, as must its naive schedule.
pub fn read_puzzle(bytes: &[u8], format: Format) -> Option<Puzzle> {
    let reading = read::puzzle(bytes, format, None).inspect_err(assert_clear).ok()?;
    reading.warnings.iter().for_each(|warning| assert_printable(warning));
    let puzzle = reading.builder.build().inspect_err(assert_clear).ok()?;
    let json = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(serde_json::to_string(&read::json(&json).unwrap()).unwrap(), json);
    if (1..=5).contains(&puzzle.people().len()) {
        assert_schedule_reads_back(&puzzle);
    }
    Some(puzzle)
}

fn assert_schedule_reads_back(puzzle: &Puzzle) {
    let Some(schedule) = puzzle.naive().ok().filter(|schedule| schedule.crossings().len() > 0) else {
        return;
    };
    let crossings = schedule.crossings().map(|crossing| {
        let people: Vec<_> = crossing.people.iter().map(|&person| mention(puzzle, person)).collect();
        format!("{} {}", people.join(" + "), crossing.direction.arrow())
    });
    let crossings: Vec<_> = crossings.collect();
    for text in [crossings.join("; "), crossings.join("\n")] {
        let judgement = Judgement::new(puzzle, &text, Notation::Any, Budget::default()).unwrap();
        assert_eq!(judgement.schedule.as_ref(), Some(&schedule), "{text}: {:?}", judgement.reason);
    }
}
