//! `tree`: every schedule, sharing their first crossings.

use torchbridge::draw;
use torchbridge::explore::{Tree, TreeOptions};
use torchbridge::report::{json, text};

use super::exploring::{Exploring, is_solvable, note_missed_optimum};
use crate::failure::{Answer, Result, note};
use crate::output::CaptionArg;
use crate::{flags, progress};

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge tree 1 2 5 10 --within 19
  torchbridge tree 1 2 5 10 -o tree.mm
  torchbridge tree 1 2 5 10 --optimal -o tree.png")]
pub struct Args {
    /// Keep only the schedules with this total or less
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    within: Option<String>,
    /// Stop after this many crossings
    #[arg(long, value_name = "D", value_parser = flags::whole)]
    depth: Option<u64>,
    /// Keep only the fastest schedules
    #[arg(long)]
    optimal: bool,
    /// Refuse a larger tree
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = TreeOptions::default().max_nodes, hide_short_help = true)]
    max_nodes: u64,
    #[command(flatten)]
    shared: Exploring<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Dot,
    Mm,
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
        let options = TreeOptions::default()
            .within(flags::time("--within", self.within.as_deref(), puzzle.unit())?)
            .depth(self.depth.map(flags::to_usize))
            .moves(self.shared.moves)
            .optimal(self.optimal)
            .max_nodes(self.max_nodes);
        let tree = progress::watched(|budget| Tree::new(&puzzle, options, budget))?;
        let solvable = is_solvable(&puzzle, tree.best())?;
        let to = &self.shared.output.destination;
        match format {
            Format::Text => to.write(|out| Ok(text::tree(out, to.look(), &tree)?)),
            Format::Dot => to.print(draw::tree_dot(&tree)?),
            Format::Mm => to.print(draw::tree_mind_map(&tree)?),
            Format::Mermaid => to.print(draw::tree_mermaid(&tree)?),
            Format::Svg | Format::Png => {
                self.caption.write(to, draw::tree_svg(&tree)?, format == Format::Png)
            }
            Format::Json => to.write(|out| Ok(json::write_tree(out, &tree)?)),
        }?;
        if format != Format::Text {
            note_missed_optimum(tree.moves());
        }
        let missed = tree.best().filter(|&best| options.within.is_some_and(|within| within < best));
        if let Some(best) = missed {
            note(format_args!("nothing is within that total: the fastest takes {best} {}", puzzle.unit()));
        }
        Ok((solvable && missed.is_none()).into())
    }
}
