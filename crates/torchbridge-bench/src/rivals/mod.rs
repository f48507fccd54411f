//! What a capable programmer would write without this project. Each prints its answer.

mod dijkstra;
#[path = "../../../torchbridge/src/methods/plain/quadratic.rs"]
mod quadratic;

use std::io::BufRead;
use std::path::PathBuf;

use anyhow::{Context, Result};

#[derive(clap::Subcommand)]
pub enum Rival {
    Quadratic { file: PathBuf, capacity: usize },
    Pathfinding { times: Vec<u32> },
    Parse { file: PathBuf },
}

impl Rival {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Quadratic { file, capacity } => {
                let text = std::fs::read_to_string(file)?;
                let mut times = text.lines().map(str::parse).collect::<Result<Vec<u64>, _>>()?;
                times.sort_unstable();
                println!("{}", quadratic::optimum(&times, capacity));
            }
            Self::Pathfinding { times } => println!("{}", dijkstra::optimum(&times).context("impossible")?),
            Self::Parse { file } => {
                let mut file = std::io::BufReader::with_capacity(1 << 16, std::fs::File::open(file)?);
                let mut line = String::new();
                let mut lines = 0;
                while file.read_line(&mut line)? > 0 {
                    std::hint::black_box(serde_json::from_str::<serde_json::Value>(&line)?);
                    line.clear();
                    lines += 1;
                }
                println!("{lines}");
            }
        }
        Ok(())
    }
}
