//! What must hold of any input, beyond not causing a panic.

use torchbridge::check::Grader;
use torchbridge::read::{self, Format};
use torchbridge::report::text::{self, Look};
use torchbridge::{Budget, Error, Method, Puzzle};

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
    built(read::puzzle(bytes, format, None))
}

/// The same for what was read in another way.
pub fn built(reading: torchbridge::Result<read::Reading>) -> Option<Puzzle> {
    let reading = reading.inspect_err(assert_clear).ok()?;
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
    let Ok(naive) = puzzle.solve_by(Method::Naive, Budget::default()) else { return };
    let Some(schedule) = naive.schedule.as_ref().filter(|schedule| schedule.crossings().len() > 0) else {
        return;
    };
    let mut written = Vec::new();
    text::solution(&mut written, Look::default(), puzzle, &naive, &Ok(schedule.total()), None).unwrap();
    let written = String::from_utf8(written).unwrap();
    let judgement = Grader::default().judge(puzzle, &written, Budget::default()).unwrap();
    assert_eq!(judgement.schedule.as_ref(), Some(schedule), "{written}: {:?}", judgement.reason);
}
