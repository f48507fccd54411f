//! `solve`: the fastest schedule.

use std::path::PathBuf;

use torchbridge::report::{csv, json, markdown, text, worksheet};
use torchbridge::{Method, NoNaivePlan, Puzzle, Solution, Time, draw};

use crate::failure::{Answer, Failure, Result, note};
use crate::flags::{self, SeedArg, ThreadsArg};
use crate::output::{CaptionArg, OutputArgs};
use crate::progress;
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge solve 1 2 5 10 --explain
  torchbridge solve Ann=1 Bob=2 Cy=5 Di=10 --limit 15
  torchbridge solve 1 2 5 10 --no-torch A -o plan.svg
  torchbridge solve -f hike.toml -o sheet.html
  torchbridge solve -f lesson.jsonl -o sheet.html
  torchbridge solve -f crowd.csv --capacity 3 --total")]
#[command(mut_arg("seed", |seed| seed.hide_short_help(true)))]
pub struct Args {
    /// Print only the total
    #[arg(long, conflicts_with = "explain")]
    total: bool,
    /// Give the idea of the fastest plan, and why nothing is faster
    ///
    /// With --method dijkstra or astar, for up to 6 people, it adds a table of the search's turns, which JSON has as `turns`.
    #[arg(long)]
    explain: bool,
    /// Also write a proof of the optimum to this file, as JSON that verify.py checks
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    proof: Option<PathBuf>,
    /// How to find the schedule; naive and random prove nothing, and trips may prove only a bound
    #[arg(long, default_value_t, ignore_case = true, value_parser = flags::one_of::<Method>(METHODS), hide_short_help = true)]
    method: Method,
    /// For --method random: how many walks to try [default: 1000000]
    #[arg(long, value_name = "N", value_parser = flags::from_one, hide_short_help = true)]
    trials: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

const METHODS: &[&str] =
    &["auto", "direct", "matching", "trips", "dijkstra", "astar", "exhaustive", "naive", "random"];

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Markdown,
    Svg,
    Png,
    Html,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.output.format()?;
        self.caption.check(matches!(format, Format::Svg | Format::Png))?;
        let method = self.method()?;
        if self.total && matches!(format, Format::Svg | Format::Png | Format::Html) {
            return Err(Failure::usage(
                "--total gives a number, not a picture or a worksheet",
                "drop --total or change the format",
            ));
        }
        let proof_to = self.proof.clone().map(|path| self.output.destination.beside(path)).transpose()?;
        let puzzles =
            if format == Format::Html { self.puzzle.load_set()? } else { vec![self.puzzle.load()?] };
        let [puzzle] = match <[Puzzle; 1]>::try_from(puzzles) {
            Ok(one) => one,
            Err(_) if proof_to.is_some() => {
                return Err(Failure::usage("a proof is of one puzzle", "drop --proof"));
            }
            Err(set) => return self.write_set(set, method),
        };
        if self.total && proof_to.is_none() {
            return self.print_total(&puzzle, method, format);
        }
        // Only its total is kept, so that a crowd's two schedules are never held at once.
        let naive = puzzle.naive().map(|naive| naive.total());
        let solution = self.solve(&puzzle, method)?;
        let write = || match self.total {
            true => self.print_total(&puzzle, method, format).map(drop),
            false => self.write(&puzzle, &solution, naive, format),
        };
        match proof_to {
            Some(to) => to.json_and(
                &json::proof(&progress::watched(|budget| puzzle.proof(&solution, budget))?),
                write,
            )?,
            None => write()?,
        }
        Ok(is_in_time(&puzzle, &solution).into())
    }

    fn write(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
        naive: Result<Time, NoNaivePlan>,
        format: Format,
    ) -> Result<()> {
        let explain = || progress::watched(|budget| puzzle.explain(solution, budget));
        let why = self.explain.then(explain).transpose()?;
        let to = &self.output.destination;
        match format {
            Format::Text => {
                to.write(|out| Ok(text::solution(out, to.look(), puzzle, solution, &naive, why.as_ref())?))
            }
            Format::Json => to.json(&json::solution(puzzle, solution, &naive, why.as_ref())),
            Format::Csv => to.write(|out| Ok(csv::schedule(out, puzzle, solution.schedule.as_ref())?)),
            Format::Markdown => {
                to.write(|out| Ok(markdown::solution(out, puzzle, solution, &naive, why.as_ref())?))
            }
            Format::Svg | Format::Png => {
                self.caption.write(to, draw::timeline_svg(puzzle, solution)?, format == Format::Png)
            }
            Format::Html => {
                to.write(|out| worksheet::html_of_own(out, &[(puzzle.clone(), solution.clone())]))
            }
        }?;
        if !matches!(format, Format::Text | Format::Json | Format::Markdown) {
            note_the_rest(puzzle, solution);
            why.as_deref().into_iter().flatten().for_each(note);
        }
        if why.is_some_and(|why| why.proof().leaves_out_prices) {
            note("--proof FILE writes the whole proof, which anyone can check");
        }
        Ok(())
    }

    /// A set may well have puzzles that cannot be done, so the answer is yes whatever they are.
    fn write_set(&self, puzzles: Vec<Puzzle>, method: Method) -> Result<Answer> {
        let solved =
            puzzles.into_iter().map(|puzzle| self.solve(&puzzle, method).map(|solution| (puzzle, solution)));
        let solved = solved.collect::<Result<Vec<_>>>()?;
        self.output.destination.write(|out| worksheet::html_of_own(out, &solved))?;
        Ok(Answer::Yes)
    }

    fn method(&self) -> Result<Method> {
        match self.method {
            Method::Random { trials, .. } => {
                Ok(Method::Random { trials: self.trials.unwrap_or(trials), seed: self.seed.or_new()? })
            }
            method if self.trials.or(self.seed.seed).is_none() => Ok(method),
            _ => Err(Failure::usage("--trials and --seed are for the random method", "add --method random")),
        }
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
        let late = puzzle.limit().filter(|&limit| total > limit).and_then(|limit| total.checked_sub(limit));
        if let Some(late) = late.filter(|_| method == Method::Auto) {
            note(format_args!("that is {late} {} over the limit", puzzle.unit()));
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
        note(text::headline(puzzle, solution));
    }
    if let Method::Random { seed, .. } = solution.method {
        note(format_args!("the seed is {seed}"));
    }
}
