//! The results, as a Markdown table.

use crate::lab::Run;

/// What a figure measures, which also says which way is better.
#[derive(Clone, Copy)]
pub enum Measure {
    TimesAsFast,
    TimesAsLong,
    TimesTheMemory,
    BytesAPerson,
    Megabytes,
    Seconds,
    PercentAboveBound,
}

pub struct Row {
    work: String,
    seconds: f64,
    bytes: f64,
    /// What ours is set against, and that thing's time.
    against: Option<(String, f64)>,
    figure: Option<(Measure, f64)>,
    floor: Option<f64>,
    aim: Option<f64>,
}

impl Row {
    pub fn new(work: impl Into<String>, ours: &Run) -> Self {
        let (work, &Run { seconds, bytes, .. }) = (work.into(), ours);
        Self { work, seconds, bytes, against: None, figure: None, floor: None, aim: None }
    }

    pub fn faster_than(self, name: &str, other: &Run) -> Self {
        let ratio = other.seconds / self.seconds;
        self.against(name, other).figure(Measure::TimesAsFast, ratio)
    }

    pub fn longer_than(self, name: &str, other: &Run) -> Self {
        let ratio = self.seconds / other.seconds;
        self.against(name, other).figure(Measure::TimesAsLong, ratio)
    }

    pub fn bytes_a_person(self, people: usize) -> Self {
        let bytes = self.bytes / people as f64;
        self.figure(Measure::BytesAPerson, bytes)
    }

    pub fn megabytes(self) -> Self {
        let megabytes = self.bytes / 1e6;
        self.figure(Measure::Megabytes, megabytes)
    }

    pub fn against(self, name: &str, other: &Run) -> Self {
        Self { against: Some((name.into(), other.seconds)), ..self }
    }

    pub fn figure(self, measure: Measure, value: f64) -> Self {
        Self { figure: Some((measure, value)), ..self }
    }

    /// The worst figure that is acceptable.
    pub fn floor(self, floor: f64) -> Self {
        Self { floor: Some(floor), ..self }
    }

    pub fn aim(self, aim: f64) -> Self {
        Self { aim: Some(aim), ..self }
    }

    fn cells(&self) -> [String; 7] {
        let target = |target: Option<f64>| {
            let ((measure, value), target) = self.figure.zip(target)?;
            let (sign, met) = match measure {
                Measure::TimesAsFast => ('≥', value >= target),
                _ => ('≤', value <= target),
            };
            Some(format!("{sign} {target}{}", if met { "" } else { ", **missed**" }))
        };
        let figure = self.figure.map(|(measure, value)| {
            let unit = match measure {
                Measure::TimesAsFast => "× as fast",
                Measure::TimesAsLong => "× as long",
                Measure::TimesTheMemory => "× the memory",
                Measure::BytesAPerson => " bytes a person",
                Measure::Megabytes => " MB",
                Measure::Seconds => " s",
                Measure::PercentAboveBound if value == 0.0 => return "Proved optimal".into(),
                Measure::PercentAboveBound => "% above its bound",
            };
            format!("{}{unit}", rounded(value))
        });
        [
            Some(self.work.clone()),
            Some(duration(self.seconds)),
            Some(format!("{:.0} MB", self.bytes / 1e6)),
            self.against.as_ref().map(|(name, seconds)| format!("{name}, {}", duration(*seconds))),
            figure,
            target(self.floor),
            target(self.aim),
        ]
        .map(Option::unwrap_or_default)
    }
}

/// About three significant figures.
fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 10.0))
}

fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{} ms", rounded(seconds * 1e3)) } else { format!("{} s", rounded(seconds)) }
}

/// The results beside their floors and aims, for whoever is tuning.
pub fn with_targets(rows: &[Row]) -> String {
    markdown(rows, COLUMNS.len())
}

/// The results alone, for the docs.
pub fn results(rows: &[Row]) -> String {
    markdown(rows, COLUMNS.len() - 2)
}

const COLUMNS: [&str; 7] = ["Work", "Time", "Peak memory", "Against", "Result", "Floor", "Aim"];

fn markdown(rows: &[Row], columns: usize) -> String {
    let alignments = ["---", "---:", "---:", "---", "---", "---", "---"];
    let head = [COLUMNS, alignments].map(|cells| cells.map(String::from));
    let lines = head.into_iter().chain(rows.iter().map(Row::cells));
    lines.map(|cells| format!("| {} |\n", cells[..columns].join(" | "))).collect()
}
