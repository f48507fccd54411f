//! `graph`: the tree with equal positions merged.

use torchbridge::draw;
use torchbridge::explore::{Graph, GraphOptions};
use torchbridge::report::json;

use super::exploring::{Exploring, is_solvable, note_missed_optimum};
use crate::failure::{Answer, Result};
use crate::output::CaptionArg;
use crate::{flags, progress};

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge graph 1 2 5 10 -o graph.svg
  torchbridge graph 1 2 5 10 --optimal --format mermaid")]
pub struct Args {
    /// Keep only the shortest paths
    #[arg(long)]
    optimal: bool,
    /// Refuse a larger graph
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = GraphOptions::default().max_nodes, hide_short_help = true)]
    max_nodes: u64,
    #[command(flatten)]
    shared: Exploring<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Dot,
    Mermaid,
    Svg,
    Png,
    Json,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.shared.output.format()?;
        self.caption.check(matches!(format, Format::Svg | Format::Png))?;
        let puzzle = self.shared.puzzle.load()?;
        let options =
            GraphOptions::default().moves(self.shared.moves).optimal(self.optimal).max_nodes(self.max_nodes);
        let graph = progress::watched(|budget| Graph::new(&puzzle, options, budget))?;
        let solvable = is_solvable(&puzzle, graph.nodes.first().and_then(|start| start.remaining))?;
        let to = &self.shared.output.destination;
        match format {
            Format::Dot => to.print(draw::graph_dot(&puzzle, &graph)?),
            Format::Mermaid => to.print(draw::graph_mermaid(&puzzle, &graph)?),
            Format::Svg | Format::Png => {
                self.caption.write(to, draw::graph_svg(&puzzle, &graph)?, format == Format::Png)
            }
            Format::Json => to.json(&json::graph(&puzzle, &graph)),
        }?;
        note_missed_optimum(graph.moves);
        Ok(solvable.into())
    }
}
