//! The results, as a Markdown table.

use crate::lab::Run;

pub struct Row {
    work: String,
    seconds: f64,
    bytes: f64,
    /// What ours is set against, and that thing's time.
    against: String,
    result: String,
    /// Whether it is one of the few that a user would ask about, which lead the page.
    pub is_headline: bool,
}

impl Row {
    pub fn new(work: impl Into<String>, ours: &Run) -> Self {
        let &Run { seconds, bytes, .. } = ours;
        Self {
            work: work.into(),
            seconds,
            bytes,
            against: String::new(),
            result: String::new(),
            is_headline: false,
        }
    }

    pub fn headline(self) -> Self {
        Self { is_headline: true, ..self }
    }

    pub fn faster_than(self, name: &str, other: &Run) -> Self {
        let ratio = other.seconds / self.seconds;
        self.against(name, other).figure(ratio, "× as fast")
    }

    pub fn longer_than(self, name: &str, other: &Run) -> Self {
        let ratio = self.seconds / other.seconds;
        self.against(name, other).figure(ratio, "× as long")
    }

    pub fn bytes_a_person(self, people: usize) -> Self {
        let bytes = self.bytes / people as f64;
        self.figure(bytes, " bytes a person")
    }

    pub fn above_bound(self, percent: f64) -> Self {
        if percent == 0.0 {
            Self { result: "Proved optimal".into(), ..self }
        } else {
            self.figure(percent, "% above its bound")
        }
    }

    pub fn against(self, name: &str, other: &Run) -> Self {
        Self { against: format!("{name}, {}", duration(other.seconds)), ..self }
    }

    pub fn figure(self, value: f64, unit: &str) -> Self {
        Self { result: rounded(value) + unit, ..self }
    }
}

/// About three significant figures.
fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{} ms", rounded(seconds * 1e3)) } else { format!("{} s", rounded(seconds)) }
}

pub fn markdown<'r>(rows: impl IntoIterator<Item = &'r Row>) -> String {
    let head = "| Work | Time | Peak memory | Against | Result |\n| --- | ---: | ---: | --- | --- |\n";
    let lines = rows.into_iter().map(|Row { work, seconds, bytes, against, result, .. }| {
        format!("| {work} | {} | {:.0} MB | {against} | {result} |\n", duration(*seconds), bytes / 1e6)
    });
    std::iter::once(head.into()).chain(lines).collect()
}
