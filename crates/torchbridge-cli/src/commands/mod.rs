//! The command line: one file a command.

mod batch;
mod check;
mod compare;
mod exploring;
mod generate;
mod graph;
mod journey;
mod judge;
mod list;
mod manual;
mod page;
mod serve;
mod simulate;
mod solve;
mod tree;

use clap::CommandFactory;

use crate::failure::{Answer, Failure, Result};
use crate::output::Destination;

/// Solve, explore, check and play the bridge-and-torch puzzle
///
/// People cross a narrow bridge at night with one torch, and a group walks at its slowest member's pace.
/// With no command, torchbridge solves the puzzle that it is given.
#[derive(clap::Parser, Debug)]
#[command(name = "torchbridge", version, max_term_width = 110, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

const EXAMPLES: &str = "\
Examples:
  torchbridge 1 2 5 10 --explain
  torchbridge solve Ann=1 Bob=2 Cy=5 Di=10 Ed=12 --capacity 3 --limit 20
  torchbridge tree 1 2 5 10 -o tree.svg
  torchbridge check 1 2 5 10 --schedule 'AB, A, AC, A, AD'
  torchbridge serve

Exit codes:
  0  Done
  1  The answer is no: impossible, over the limit, or a schedule that fails
  2  Bad input or usage, or a file that cannot be read or written
  3  Past a size limit";

#[derive(clap::Subcommand, Debug)]
enum Command {
    /// Find the fastest schedule
    Solve(solve::Args),
    /// Take a party over several bridges, from their speeds
    Journey(journey::Args),
    /// List or count the optimal schedules, or others
    List(list::Args),
    /// Show the tree of schedules, as text, a drawing or a mind map
    Tree(tree::Args),
    /// Draw the tree with equal positions merged
    Graph(graph::Args),
    /// Try blind luck, beside the exact odds
    Simulate(simulate::Args),
    /// Run every method on one puzzle, or draw the naive and the fastest plan on one clock
    Compare(compare::Args),
    /// Judge a schedule, and show where it lost time
    Check(check::Args),
    /// Make fresh puzzles, for a worksheet or a benchmark
    Generate(generate::Args),
    /// Solve or grade JSON Lines, as a stream
    Batch(batch::Args),
    /// Answer a programming contest's input, or check an output
    Judge(judge::Args),
    /// Play, watch and edit puzzles in your browser
    Serve(serve::Args),
    /// Write that page for one puzzle as a single file, which works offline
    Page(page::Args),
    /// Print the JSON Schema of puzzle files
    #[command(after_help = "Example:\n  torchbridge schema -o puzzle.schema.json")]
    Schema(Destination),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(torchbridge completions bash)")]
    Completions {
        /// The shell to complete in
        #[arg(value_enum)]
        shell: clap_complete::Shell,
        #[command(flatten)]
        to: Destination,
    },
    /// Print a manual page
    #[command(after_help = "Example:\n  torchbridge man -o torchbridge.1 && man ./torchbridge.1")]
    Man(Destination),
}

impl Cli {
    pub fn run(self) -> Result<Answer> {
        let Some(command) = self.command else {
            refuse_stray_command(&self.solve.puzzle.people)?;
            return self.solve.run();
        };
        match command {
            Command::Solve(args) => args.run(),
            Command::Journey(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Tree(args) => args.run(),
            Command::Graph(args) => args.run(),
            Command::Simulate(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Generate(args) => args.run(),
            Command::Batch(args) => args.run(),
            Command::Judge(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Page(args) => args.run(),
            Command::Schema(to) => manual::schema(&to).map(|()| Answer::Yes),
            Command::Completions { shell, to } => manual::completions(shell, &to).map(|()| Answer::Yes),
            Command::Man(to) => manual::man(&to).map(|()| Answer::Yes),
        }
    }
}

/// A mistyped or misplaced command would otherwise be read as someone's name.
fn refuse_stray_command(people: &[String]) -> Result<()> {
    let Some(word) =
        people.first().filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic()))
    else {
        return Ok(());
    };
    let cli = Cli::command();
    let lower = word.to_lowercase();
    let names = cli.get_subcommands().map(clap::Command::get_name);
    let nearest = names.map(|name| (strsim::damerau_levenshtein(&lower, name), name)).min();
    let help = match nearest {
        Some((0, name)) if name == word => {
            return Err(Failure::usage("the command must come first", format!("write `torchbridge {name}`, then the rest")));
        }
        Some((distance, name)) if distance == 0 || distance <= 2 && lower == *word => format!("did you mean `{name}`?"),
        _ if lower != *word => return Ok(()),
        _ => "`torchbridge --help` lists the commands; for a person of this name, start with `torchbridge solve`".into(),
    };
    Err(Failure::usage(format!("there is no command `{word}`"), help))
}
