//! How a run ends: its exit code, and what goes to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use torchbridge::error::{Limit, Place, Proposal, Remedy};
use torchbridge::{Error, ErrorKind, Unit};
use torchbridge_page::{Cause, Refusal};
use unicode_width::UnicodeWidthStr;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// What a command found out, and its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes = 0,
    /// Impossible, over the limit, or a schedule that fails.
    No = 1,
    /// The result was written, and says that some of the input could not be read.
    BadInput = 2,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command gave no result.
#[derive(Debug)]
pub enum Failure {
    /// From the library, with the file or flag that it is about.
    Library { error: Error, origin: Option<String> },
    /// In the command's own words, with its exit code.
    Own { code: u8, message: String, help: Option<String> },
    /// The result could not be written. `Destination::write` words it.
    Write(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library { error, origin: None }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Write(error.into())
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal { kind, message, help, .. }: Refusal) -> Self {
        match kind {
            Cause::TooLarge => {
                Self::too_large(message, help.as_deref().unwrap_or(way_forward(Limit::Search)))
            }
            _ => Self::Own { code: 2, message, help },
        }
    }
}

impl Failure {
    pub fn plain(message: impl Display) -> Self {
        Self::Own { code: 2, message: message.to_string(), help: None }
    }

    pub fn usage(message: impl Display, help: impl Display) -> Self {
        Self::Own { code: 2, message: message.to_string(), help: Some(help.to_string()) }
    }

    pub fn too_large(message: String, help: &str) -> Self {
        Self::Own { code: 3, message, help: Some(help.into()) }
    }

    /// For `map_err`: blames a library error on a file or flag.
    pub fn about(origin: impl Display) -> impl Fn(Error) -> Self {
        move |error| Self::Library { error, origin: Some(origin.to_string()) }
    }

    pub fn report(self) -> u8 {
        let (code, message, place, help) = match &self {
            Self::Library { error, origin } => {
                let (code, advice) = match error.kind() {
                    ErrorKind::TooLarge(limit) => (3, Some(way_forward(limit))),
                    ErrorKind::NoSchedule => (1, None),
                    ErrorKind::Internal => (4, None),
                    _ => (2, None),
                };
                let line = error.place().map(|place| format!(", line {}", place.line)).unwrap_or_default();
                let lead = origin.as_ref().map(|origin| format!("{origin}{line}: ")).unwrap_or_default();
                (code, lead + error.message(), error.place(), error.help().or(advice))
            }
            Self::Own { code, message, help } => (*code, message.clone(), None, help.as_deref()),
            Self::Write(error) => (2, format!("cannot write the result: {error}"), None, None),
        };
        tell("error", AnsiColor::Red, message);
        if let Some(place) =
            place.filter(|place| place.before.len() + place.text.len() + place.after.len() > 0)
        {
            point_at(place);
        }
        if let Some(help) = help {
            tell("help", AnsiColor::Cyan, help);
        }
        if let Self::Library { error, .. } = &self {
            error.remedies().iter().filter_map(offer).for_each(|offer| tell("help", AnsiColor::Cyan, offer));
        }
        code
    }
}

/// A remedy in the command's own terms.
pub fn offer(remedy: &Remedy) -> Option<String> {
    match remedy {
        Remedy::AsIs => Some("to take every row, number and clock as it is written, add --as-is".into()),
        Remedy::Contest => Some("for a contest's input, use `torchbridge judge`".into()),
        Remedy::Journey => Some("for several bridges, use `torchbridge journey -f FILE`".into()),
        Remedy::Puzzle => Some("for a puzzle with times, use `torchbridge solve`".into()),
        Remedy::Method(method) => Some(format!("for that, use `solve --method {method}`")),
        Remedy::TotalOnly => Some("to grade a total, use --total-only".into()),
        Remedy::Numbered => Some("if people are numbered by their place, use --numbered".into()),
        Remedy::Prose => {
            Some("the reply has no <answer> block: to look for an answer amid its text, use --prose".into())
        }
        Remedy::Column => Some("give --column once for each puzzle, with a heading or a number".into()),
        Remedy::Restate => Some(
            "write it out: torchbridge solve NAME=TIME NAME=TIME … --capacity PEOPLE --limit TIME".into(),
        ),
        Remedy::Riddle(proposal) => Some(format!(
            "check this against your text, as no other rule in it was read: `{}`",
            solve_command(proposal)?
        )),
        _ => None,
    }
}

fn solve_command(Proposal { times, names, unit, capacity, limit, .. }: &Proposal) -> Option<String> {
    let mut command = String::from("torchbridge solve");
    for (index, time) in times.iter().enumerate() {
        command += &match names.get(index) {
            Some(name) => format!(" {}={time}", shlex::try_quote(name).ok()?),
            None => format!(" {time}"),
        };
    }
    command.extend(capacity.filter(|&most| most != 2).map(|most| format!(" --capacity {most}")));
    command.extend(limit.map(|limit| format!(" --limit {limit}")));
    command.extend((*unit != Unit::Minutes).then(|| format!(" --unit {unit}")));
    Some(command)
}

/// For a refusal that brings no help of its own.
fn way_forward(limit: Limit) -> &'static str {
    match limit {
        Limit::Search => "use fewer people or a lower capacity",
        Limit::Proof => "leave out --proof",
        Limit::Tree => {
            "a tree shrinks with `tree --optimal`, --within T or --depth D, and --max-nodes N raises the limit"
        }
        Limit::Graph => "shrink it with --optimal or --moves regular, or raise --max-nodes",
        Limit::Picture => {
            "choose another --format or fewer people; `tree` and `graph` can also show less, with --optimal"
        }
        Limit::Schedules => "ask for fewer with --within T or --best K, or use --moves regular",
        Limit::Trials => "lower --trials, or use --moves regular",
        _ => "check that this is the right input, or split it",
    }
}

fn point_at(Place { before, text, after, .. }: &Place) {
    let style = AnsiColor::Red.on_default().bold();
    let gap = " ".repeat(before.width());
    let marks = "^".repeat(text.width().max(1));
    to_stderr(format_args!("  | {before}{text}{after}\n  | {gap}{style}{marks}{style:#}"));
}

pub fn warn(message: impl Display) {
    tell("warning", AnsiColor::Yellow, message);
}

pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style: Style = colour.on_default().bold();
    // File names and arguments reach here as the user typed them.
    to_stderr(format_args!("{style}{label}:{style:#} {}", harmless(&message.to_string())));
}

/// Text that cannot drive a terminal.
pub fn harmless(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

/// Unlike `eprintln!`, this does not panic if standard error is closed or full.
pub fn to_stderr(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}
