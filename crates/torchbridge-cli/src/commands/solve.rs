//! `solve`: the fastest schedule.

use torchbridge::{Method, Puzzle, Solution, draw};
use torchbridge_report::{json, spreadsheet, text};

use crate::failure::{Answer, Failure, Result, note};
use crate::flags::{self, SeedArg, ThreadsArg};
use crate::output::OutputArgs;
use crate::progress;
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge solve 1 2 5 10 --explain
  torchbridge solve Ann=1 Bob=2 Cy=5 Di=10 --limit 15
  torchbridge solve 1 2 5 10 --no-torch A -o plan.svg
  torchbridge solve -f crowd.csv --capacity 3 --total")]
pub struct Args {
    /// Print only the total
    #[arg(long, conflicts_with = "explain")]
    total: bool,
    /// Say why nothing is faster
    #[arg(long)]
    explain: bool,
    /// How to find the schedule; naive and random prove nothing, and trips may prove only a bound
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodName,
    /// For --method random: how many walks to try [default: 1000000]
    #[arg(long, value_name = "N", value_parser = flags::from_one)]
    trials: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum MethodName {
    #[default]
    Auto,
    Matching,
    Trips,
    Dijkstra,
    Astar,
    Exhaustive,
    Naive,
    Random,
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

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (format, method) = (self.output.format()?, self.method()?);
        if self.total && matches!(format, Format::Svg | Format::Png) {
            return Err(Failure::usage(
                "--total gives a number, not a picture",
                "drop --total or change the format",
            ));
        }
        let puzzle = self.puzzle.load()?;
        if self.total {
            return self.print_total(&puzzle, method, format);
        }
        // Only its total is kept, so that a crowd's two schedules are never held at once.
        let naive = puzzle.naive().map(|naive| naive.total());
        let solution = self.solve(&puzzle, method)?;
        let explain = || progress::watched(|budget| puzzle.explanation(&solution, budget));
        let explanation = self.explain.then(explain).transpose()?.unwrap_or_default();
        let sentences: Vec<_> = explanation.iter().flat_map(|part| part.sentences(&puzzle)).collect();
        let to = &self.output.destination;
        match format {
            Format::Text => to.write(|out| {
                Ok(text::solution::write(out, to.look(), &puzzle, &solution, &naive, &explanation)?)
            }),
            Format::Json => to.json(
                &json::Solved::new(&puzzle, &solution, naive.ok())
                    .explained(self.explain.then_some(&sentences)),
            ),
            Format::Csv => {
                to.write(|out| Ok(spreadsheet::schedule(out, &puzzle, solution.schedule.as_ref())?))
            }
            Format::Svg => to.print(draw::timeline_svg(&puzzle, &solution)?),
            Format::Png => to.png(draw::timeline_svg(&puzzle, &solution)?),
        }?;
        if !matches!(format, Format::Text | Format::Json) {
            note_the_rest(&puzzle, &solution);
            sentences.iter().for_each(note);
        }
        Ok(is_in_time(&puzzle, &solution).into())
    }

    fn method(&self) -> Result<Method> {
        if self.method != MethodName::Random && (self.trials.is_some() || self.seed.seed.is_some()) {
            return Err(Failure::usage(
                "--trials and --seed are for the random method",
                "add --method random",
            ));
        }
        Ok(match self.method {
            MethodName::Auto => Method::Auto,
            MethodName::Matching => Method::Matching,
            MethodName::Trips => Method::Trips,
            MethodName::Dijkstra => Method::Dijkstra,
            MethodName::Astar => Method::AStar,
            MethodName::Exhaustive => Method::Exhaustive,
            MethodName::Naive => Method::Naive,
            MethodName::Random => {
                Method::Random { trials: self.trials.unwrap_or(1_000_000), seed: self.seed.or_new()? }
            }
        })
    }

    fn solve(&self, puzzle: &Puzzle, method: Method) -> Result<Solution> {
        Ok(progress::watched(|budget| puzzle.solve_by(method, budget.threads(self.threads.count())))?)
    }

    fn print_total(&self, puzzle: &Puzzle, method: Method, format: Format) -> Result<Answer> {
        // The optimum alone is much quicker than a schedule, but only a solution says why there is none.
        let optimum = (method == Method::Auto).then(|| progress::watched(|budget| puzzle.optimum(budget)));
        let total = match optimum.transpose()?.flatten() {
            Some(total) => total,
            None => {
                let solution = self.solve(puzzle, method)?;
                note_the_rest(puzzle, &solution);
                let Some(total) = solution.total() else { return Ok(Answer::No) };
                total
            }
        };
        match format {
            Format::Json => self.output.destination.json(&total)?,
            _ => self.output.destination.print(format_args!("{total}\n"))?,
        }
        if let Some(limit) = puzzle.limit().filter(|&limit| total > limit && method == Method::Auto) {
            note(format_args!("that is {} over the limit", text::gap(puzzle, total, limit)));
        }
        Ok(puzzle.in_time(total).into())
    }
}

fn is_in_time(puzzle: &Puzzle, solution: &Solution) -> bool {
    solution.total().is_some_and(|total| puzzle.in_time(total))
}

/// What a number, a spreadsheet or a picture leaves unsaid.
fn note_the_rest(puzzle: &Puzzle, solution: &Solution) {
    let is_only_bounded = solution.lower_bound.is_some_and(|bound| Some(bound) != solution.total());
    if is_only_bounded || !is_in_time(puzzle, solution) {
        note(text::solution::headline(puzzle, solution));
    }
    if let Method::Random { seed, .. } = solution.method {
        note(format_args!("the seed is {seed}"));
    }
}
