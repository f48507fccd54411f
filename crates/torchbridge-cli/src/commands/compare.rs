//! `compare`: every method on one puzzle.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::Style;
use serde::Serialize;
use torchbridge::{ErrorKind, Method, Puzzle, Solution, Status};
use torchbridge_report::json::{Text, object};
use torchbridge_report::text::solution::{effort, headline, work_unit};
use torchbridge_report::text::table::{self, Align};
use torchbridge_report::text::{self, Look};

use crate::failure::{Answer, Result};
use crate::flags::{self, SeedArg};
use crate::output::OutputArgs;
use crate::progress;
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge compare 1 2 5 10
  torchbridge compare 1 2 5 10 12 15 20 --no-torch A --seed 7")]
pub struct Args {
    /// How many walks the random method tries
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = 10_000)]
    trials: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

struct Run {
    method: Method,
    outcome: torchbridge::Result<Solution>,
    took: Duration,
}

impl Run {
    fn new(puzzle: &Puzzle, method: Method) -> Self {
        let started = Instant::now();
        let outcome = progress::watched(|budget| puzzle.solve_by(method, budget));
        Self { method, outcome, took: started.elapsed() }
    }

    fn solution(&self) -> Option<&Solution> {
        self.outcome.as_ref().ok()
    }

    fn is_proved(&self) -> bool {
        self.solution().is_some_and(|solution| matches!(solution.status, Status::Optimal | Status::OverLimit))
    }

    fn status(&self) -> String {
        match self.outcome.as_ref().map_err(torchbridge::Error::kind) {
            Ok(solution) => solution.status.to_string(),
            Err(ErrorKind::TooLarge(_)) => "too-large".into(),
            Err(_) if matches!(self.method, Method::Random { .. }) => "not-found".into(),
            Err(_) => "not-applicable".into(),
        }
    }

    fn reason(&self) -> Option<&str> {
        self.outcome
            .as_ref()
            .map_or_else(|error| Some(error.message()), |solution| solution.reason.as_deref())
    }

    fn json(&self) -> impl Serialize {
        object()
            .field("method", Text(self.method))
            .field("status", self.status())
            .field("total", self.solution().and_then(Solution::total))
            .field("proved", self.is_proved())
            .field("moves", self.solution().map(|solution| solution.moves))
            .field("work", self.solution().map(|solution| solution.work))
            .field("work_unit", work_unit(self.method).1)
            .field("seconds", self.took.as_secs_f64())
            .field("reason", self.reason())
    }

    fn row(&self, puzzle: &Puzzle) -> [String; 6] {
        let (method, blank) = (self.method.to_string(), String::new);
        let Some(solution) = self.solution() else {
            return [method, "–".into(), blank(), blank(), blank(), self.status().replace('-', " ")];
        };
        let total = solution.total().map_or("impossible".into(), |total| text::duration(puzzle, total));
        let proved = if self.is_proved() {
            "yes"
        } else if solution.total().is_some() {
            "no"
        } else {
            ""
        };
        let remark = match self.method {
            Method::Random { .. } | Method::Exhaustive | Method::Dijkstra | Method::AStar => {
                format!("{} moves", solution.moves)
            }
            _ => blank(),
        };
        [method, total, proved.into(), effort(solution), format!("{:.1?}", self.took), remark]
    }
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (format, puzzle, seed) = (self.output.format()?, self.puzzle.load()?, self.seed.or_new()?);
        let random = Method::Random { trials: self.trials, seed };
        let methods =
            [Method::Naive, random, Method::Exhaustive, Method::Dijkstra, Method::AStar, Method::Direct];
        let runs = methods.map(|method| Run::new(&puzzle, method));
        let settled =
            runs.iter().filter_map(Run::solution).find(|solution| solution.status != Status::Feasible);
        let to = &self.output.destination;
        match format {
            Format::Text => to.write(|out| Ok(write_text(out, to.look(), &puzzle, &runs, settled)?)),
            Format::Json => to.json(
                &object()
                    .field("unit", puzzle.unit())
                    .field("seed", Text(seed))
                    .field("methods", runs.each_ref().map(Run::json)),
            ),
        }?;
        Ok(settled.is_none_or(|solution| solution.status == Status::Optimal).into())
    }
}

fn write_text(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    runs: &[Run],
    settled: Option<&Solution>,
) -> io::Result<()> {
    writeln!(out, "{}\n", text::summary(puzzle))?;
    let rows: Vec<_> = runs.iter().map(|run| (Style::new(), run.row(puzzle))).collect();
    let [method, proved, work, notes] = ["Method", "Proved", "Work", "Notes"].map(|name| (name, Align::Left));
    table::write(
        out,
        look,
        [method, ("Total", Align::Right), proved, work, ("Time", Align::Right), notes],
        &rows,
    )?;
    writeln!(out)?;
    for run in runs {
        let footnote = match (&run.outcome, run.method) {
            (Err(error), _) => error.message().into(),
            (_, Method::Random { seed, .. }) => format!("the seed is {seed}"),
            _ => continue,
        };
        look.paragraph(out, Style::new(), &text::with_key(puzzle, &format!("{}: {footnote}.", run.method)))?;
    }
    let conclusion = settled
        .map_or("No exact method could take this puzzle.".into(), |solution| headline(puzzle, solution));
    writeln!(out, "\n{}", look.paint(text::STRONG, conclusion))
}
