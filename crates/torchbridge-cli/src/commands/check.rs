//! `check`: the verdict on a schedule.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::value::{RawValue, to_raw_value};
use torchbridge::check::{Grader, Judgement, Marks, Notation, Verdict};
use torchbridge::report::{csv, json, text};
use torchbridge::{Method, Puzzle, draw, read};

use crate::failure::{Answer, Failure, Result, note, offer};
use crate::output::{CaptionArg, OutputArgs};
use crate::puzzle_args::PuzzleArgs;
use crate::{input, progress};

#[derive(clap::Args, Debug)]
#[command(after_help = r#"Examples:
  torchbridge check 1 2 5 10 --schedule 'AB, A, CD, B, AB'
  torchbridge check 1 2 5 10 --schedule '1+2 ->; 1 <-; 1+5 ->; 1 <-; 1+10 ->'
  torchbridge check 1 2 5 --strict --schedule '[["A","B"],["A"],["A","C"]]'
  torchbridge check 1 2 5 10 --total-only --schedule '17 minutes'
  torchbridge check 1 2 5 10 --schedule 'AB, A, AC, A, AD' -o mine.png
  torchbridge check -f hike.toml --schedule-file answer.txt
  torchbridge check -f hike.toml --answers class.csv -o marks.csv
  torchbridge check -f lesson.jsonl --answers class.csv"#)]
pub struct Args {
    /// The schedule: in arrows, letters, times, plain English or JSON; "impossible"; or a whole reply that has one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "schedule_file")]
    schedule: Option<String>,
    /// Read the schedule from this file [default: standard input]
    #[arg(long, value_name = "FILE")]
    schedule_file: Option<PathBuf>,
    /// Mark a whole class: a CSV file from a form or a spreadsheet, with a row for each pupil
    #[arg(long, value_name = "FILE", conflicts_with_all = ["schedule", "schedule_file"])]
    answers: Option<PathBuf>,
    /// The column of --answers to mark, by its heading or its number; for a set, one for each puzzle [default: those headed Answer]
    #[arg(long, value_name = "HEADING", requires = "answers")]
    column: Vec<String>,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Svg,
    Png,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct ModeArgs {
    /// Read only a JSON array of groups, or the word impossible
    #[arg(long, hide_short_help = true)]
    strict: bool,
    /// Grade an answer that is only a total, such as 17 or \boxed{17}
    #[arg(long)]
    total_only: bool,
    /// Read a number as someone's place in the puzzle, counting from 1, and not as their time
    #[arg(long, hide_short_help = true)]
    numbered: bool,
}

impl ModeArgs {
    pub fn grader(self, unless_strict: Notation) -> Grader {
        let notation = if self.strict { Notation::Strict } else { unless_strict };
        Grader::default().notation(notation).total_only(self.total_only).numbered(self.numbered)
    }
}

/// Adds to the reason the flag that would let the answer be graded, if there is one.
pub fn with_flag_hint(mut judgement: Judgement) -> Judgement {
    if let Some((reason, hint)) = judgement.reason.as_ref().zip(judgement.remedy.as_ref().and_then(offer)) {
        judgement.reason = Some(format!("{reason}; {hint}").into());
    }
    judgement
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.output.format()?;
        self.caption.check(matches!(format, Format::Svg | Format::Png))?;
        let given = self.answers.as_deref().or(self.schedule_file.as_deref());
        let file = given.unwrap_or(Path::new(input::STDIN));
        let help = "give the schedule with --schedule TEXT or --schedule-file FILE";
        if self.schedule.is_none() && input::is_stdin(file) {
            if self.puzzle.path().is_some_and(input::is_stdin) {
                return Err(Failure::usage(
                    "the puzzle and the schedule cannot both be on standard input",
                    help,
                ));
            }
            if given.is_none() && !input::is_piped() {
                return Err(Failure::usage("there is no schedule to check", help));
            }
        }
        if self.answers.is_some() {
            return self.mark(file, format);
        }
        if format == Format::Csv {
            return Err(Failure::usage(
                "CSV is for marking a class",
                "add --answers FILE, or change the format",
            ));
        }
        self.judge(file, format)
    }

    fn judge(&self, file: &Path, format: Format) -> Result<Answer> {
        let puzzle = self.puzzle.load()?;
        let answer = self.schedule.clone().map_or_else(|| input::text(file), Ok)?;
        let grader = self.mode.grader(Notation::Prose);
        let judgement = with_flag_hint(progress::watched(|budget| grader.judge(&puzzle, &answer, budget))?);
        let to = &self.output.destination;
        match format {
            Format::Json => to.json(&json::judgement(&puzzle, &judgement)),
            Format::Svg | Format::Png => self.draw(&puzzle, &judgement, format),
            _ => to.write(|out| Ok(text::judgement(out, to.look(), &puzzle, &judgement)?)),
        }?;
        if !matches!(judgement.verdict, Verdict::Unreadable | Verdict::Undecided) {
            return Ok(judgement.verdict.passes().into());
        }
        if self.mode.total_only || judgement.verdict == Verdict::Undecided || judgement.is_only_a_total() {
            return Ok(Answer::BadInput);
        }
        if !self.mode.strict {
            let names: Vec<_> =
                puzzle.people().take(2).map(|person| text::written_name(&puzzle, person)).collect();
            let back = names.first().cloned().unwrap_or_default();
            let start = format!("{} ->; {back} <-", names.join(" + "));
            note(format_args!("the plan could not be read; one with arrows always can, as in `{start}`"));
        }
        Ok(Answer::BadInput)
    }

    fn draw(&self, puzzle: &Puzzle, judgement: &Judgement, format: Format) -> Result<()> {
        note(format_args!("{}: {}", judgement.verdict, text::grounds(puzzle, judgement)));
        let solution = progress::watched(|budget| puzzle.solve_by(Method::Auto, budget))?;
        let picture = draw::answer_svg(puzzle, judgement, &solution)?;
        self.caption.write(&self.output.destination, picture, format == Format::Png)
    }

    fn mark(&self, file: &Path, format: Format) -> Result<Answer> {
        let puzzles = self.puzzle.load_set()?;
        let grader = self.mode.grader(Notation::Prose);
        let about_file = Failure::about(input::name(file));
        let answers = read::answers(input::open(file)?).map_err(&about_file)?;
        let columns = self.column.iter().map(|heading| answers.column(heading));
        let columns = columns.collect::<Result<Vec<_>, _>>().map_err(&about_file)?;
        let mut set = progress::watched(|budget| grader.mark(&puzzles, &answers, &columns, budget))
            .map_err(&about_file)?;
        for marks in &mut set {
            marks.judgements = marks.judgements.drain(..).map(with_flag_hint).collect();
        }
        self.write_marks(&set, format)?;
        if format != Format::Text {
            note_the_rest(&set);
        }
        Ok(Answer::Yes)
    }

    fn write_marks(&self, set: &[Marks], format: Format) -> Result<()> {
        let to = &self.output.destination;
        match (format, set) {
            (Format::Text, [marks]) => to.write(|out| Ok(text::marks(out, to.look(), marks)?)),
            (Format::Text, _) => to.write(|out| Ok(text::set_marks(out, to.look(), set)?)),
            (Format::Json, [marks]) => to.json(&judgements(marks)?),
            (Format::Json, _) => to.json(&set.iter().map(judgements).collect::<Result<Vec<_>, _>>()?),
            (Format::Csv, _) => to.write(|out| {
                if to.is_file() {
                    out.write_all(csv::BYTE_ORDER_MARK.as_bytes())?;
                }
                Ok(csv::marks(out, set)?)
            }),
            (Format::Svg | Format::Png, _) => Err(Failure::usage(
                "a picture is of one answer",
                "give it with --schedule, or change the format",
            )),
        }
    }
}

fn judgements(marks: &Marks) -> serde_json::Result<Box<RawValue>> {
    to_raw_value(&marks.judgements.iter().map(|one| json::judgement(&marks.puzzle, one)).collect::<Vec<_>>())
}

/// What a file of marks leaves unsaid.
fn note_the_rest(set: &[Marks]) {
    if let [marks] = set {
        return note(text::marked_column(marks));
    }
    for (marks, number) in set.iter().zip(1..) {
        note(format_args!(
            "Puzzle {number}. {}. {}",
            text::marked_column(marks),
            text::tally(&marks.judgements)
        ));
    }
    note(text::hardest(set));
}
