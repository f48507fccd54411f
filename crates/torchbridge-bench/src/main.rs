//! Measures the `torchbridge` command against its rivals. `docs/benchmarks.md` has the method and results.

mod baselines;
mod comparisons;
mod inputs;
mod lab;
mod page;
mod rivals;
mod table;

use anyhow::Result;
use clap::Parser;
use clap::builder::PossibleValue;

use lab::Lab;

/// Measures the torchbridge command against its rivals, and prints a Markdown table
#[derive(Parser)]
struct Args {
    /// The comparisons to run; by default, all
    #[arg(value_parser = comparisons::ALL.map(|(name, _, about)| PossibleValue::new(name).help(about)))]
    comparisons: Vec<String>,
    /// Also write the results of every comparison into docs/benchmarks.md
    #[arg(long, conflicts_with = "comparisons")]
    write_docs: bool,
    /// Print instead how often memorised methods are right at each level of `generate`
    #[arg(long, exclusive = true)]
    baselines: bool,
    #[command(subcommand)]
    rival: Option<Hidden>,
}

#[derive(clap::Subcommand)]
enum Hidden {
    /// Each rival runs in a process of its own, as the command does.
    #[command(subcommand, hide = true)]
    Rival(rivals::Rival),
}

fn main() -> Result<()> {
    let args = Args::parse();
    if let Some(Hidden::Rival(rival)) = args.rival {
        return rival.run();
    }
    if args.baselines {
        return baselines::print();
    }
    anyhow::ensure!(!cfg!(debug_assertions), "a debug build would slow the rivals: add --profile dist");
    let lab = Lab::new()?;
    let mut rows = Vec::new();
    for (name, run, _) in comparisons::ALL {
        if args.comparisons.is_empty() || args.comparisons.iter().any(|chosen| chosen == name) {
            eprintln!("Measuring: {name}");
            rows.extend(run(&lab).inspect_err(|_| print!("{}", table::markdown(&rows)))?);
        }
    }
    let machine = lab::machine()?;
    println!("{}\n{machine}", table::markdown(&rows));
    if args.write_docs {
        page::update(&lab.root.join("docs/benchmarks.md"), &rows, &machine)?;
    }
    Ok(())
}
