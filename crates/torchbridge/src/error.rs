//! The library's one error type, and the details that it can give.

pub use crate::limits::Limit;
use crate::words::{commas, shortened};
use crate::{Method, Time, Unit};

/// A result with this library's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job was not done. An impossible puzzle or an illegal schedule is an answer, not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", .0.place.as_ref().map_or(String::new(), |place| format!("line {}: ", place.line)), .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    place: Option<Place>,
    field: Option<String>,
    remedies: Vec<Remedy>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the request is wrong.
    Invalid,
    /// The job is past a stated limit.
    TooLarge(Limit),
    /// A method that proves nothing found no schedule, though there may be one.
    NoSchedule,
    /// The [`Budget`](crate::Budget)'s watcher asked to stop.
    Cancelled,
    /// One of the library's own methods failed its check, which is a bug.
    Internal,
}

/// Another way to do what was refused, for a caller to offer in its own terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Take every row, number and clock as it is written, with `read::puzzle_as_is`.
    AsIs,
    /// Read it as a contest's input, with the `judge` module.
    Contest,
    /// Show the user the puzzle that a riddle seems to mean, for them to check.
    Riddle(Proposal),
    /// Read it as a journey, with `read::journey`.
    Journey,
    /// Read it as one puzzle, with `read::puzzle`.
    Puzzle,
    /// Solve by this method, which gives a schedule without proving it the fastest.
    Method(Method),
    /// Grade the answer as only a total, with `Grader::total_only`.
    TotalOnly,
    /// Read the numbers in the answer as people's places, with `Grader::numbered`.
    Numbered,
    /// Look for the answer amid other text, with `Notation::Prose`.
    Prose,
    /// Say which column holds a class's answers.
    Column,
    /// Write the puzzle out as people and rules, since a riddle leaves them unclear.
    Restate,
}

/// What could be picked out of a riddle in words. Any other rule in it was not read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal {
    /// Everyone's time, in the order of the text.
    pub times: Vec<Time>,
    /// A name for each time, or none at all if they are not clear.
    pub names: Vec<String>,
    /// The unit of the times and the limit.
    pub unit: Unit,
    /// How many may cross at once.
    pub capacity: Option<usize>,
    /// How long the torch burns.
    pub limit: Option<Time>,
}

/// Where in a text an [`Error`] lies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counting from 1.
    pub line: usize,
    /// The end of what comes before the fault on that line.
    pub before: String,
    /// The text at fault.
    pub text: String,
    /// The start of what follows it on that line.
    pub after: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref());
        Self(Box::new(Details { kind, message, help: None, place: None, field: None, remedies: Vec::new() }))
    }

    pub(crate) fn invalid(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn internal(message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::Internal, message)
            .with_help("this is a bug in torchbridge: please report it, with the puzzle")
    }

    pub(crate) fn too_large(limit: Limit, message: impl AsRef<str>) -> Self {
        Self::new(ErrorKind::TooLarge(limit), message)
    }

    /// The input has more than `most` of `what`.
    pub(crate) fn too_many(most: usize, what: &str) -> Self {
        Self::too_large(Limit::Input, format!("there are more than {} {what}", commas(most)))
    }

    pub(crate) fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.0.help = Some(printable(help.as_ref()));
        self
    }

    /// Adds a remedy that is likelier than those so far.
    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedies.insert(0, remedy);
        self
    }

    /// Nests the error one level deeper in a puzzle file: `time`, then `1.time`, then `people.1.time`.
    pub(crate) fn in_field(mut self, field: impl std::fmt::Display) -> Self {
        let path = self.0.field.map_or_else(|| field.to_string(), |inner| format!("{field}.{inner}"));
        self.0.field = Some(printable(&path));
        self
    }

    /// Points at `span` of `text`, whose first line is `first_line`, unless a closer place is known.
    #[cfg(feature = "read")]
    pub(crate) fn at(mut self, first_line: usize, text: &str, span: std::ops::Range<usize>) -> Self {
        const CONTEXT: usize = 40;
        if self.0.place.is_some() {
            return self;
        }
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let line = first_line + crate::text::line_ends(text).take_while(|&end| end < before.len()).count();
        // A line can be hundreds of megabytes, so only what will be shown is searched.
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let rest =
            rest[..rest.floor_char_boundary(3 * CONTEXT)].split(['\n', '\r']).next().unwrap_or_default();
        let (fault, after) = rest.split_at(rest.floor_char_boundary(span.len().min(2 * CONTEXT)));
        self.0.place = Some(Place {
            line,
            before: printable(before),
            text: printable(fault),
            after: printable(&after[..after.floor_char_boundary(CONTEXT)]),
        });
        self
    }

    /// Points at a line as a whole.
    #[cfg(feature = "read")]
    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(line, "", 0..0)
    }

    /// Renumbers the line, for an error in a part of a text that starts on `first_line`.
    #[cfg(feature = "read")]
    pub(crate) fn starting_at(mut self, first_line: usize) -> Self {
        if let Some(place) = &mut self.0.place {
            place.line += first_line - 1;
        }
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place. Like every text here, it holds no control characters.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to write instead.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Other ways to do it, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    /// Where in the text the fault lies.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The path of the puzzle field at fault, such as `people.1.time`, with indices from 0.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }
}

impl Limit {
    /// Refuses a `whole` that would have more than `most` of its `parts`.
    pub(crate) fn check(self, whole: &str, count: u64, parts: &str, most: u64) -> Result<()> {
        let message =
            || format!("{whole} would have {} {parts}, and the limit is {}", commas(count), commas(most));
        if count <= most { Ok(()) } else { Err(Error::too_large(self, message())) }
    }
}

/// Refuses an input whose `count` of `what` is past `most`.
#[inline]
pub(crate) fn check_count(count: usize, most: usize, what: &str, help: &str) -> Result<()> {
    if count <= most { Ok(()) } else { Err(Error::too_many(most, what).with_help(help)) }
}

/// Whether a character could drive a terminal, reorder the text around it, or break XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            c if is_unprintable(c) => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// A user's text as a message quotes it, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text, 60))
}
