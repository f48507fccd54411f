//! The tree, from left to right with a row for each leaf. A tall one is set in columns, like a newspaper.

use super::canvas::{Anchor, Canvas, Look, Pen, Point};
use super::font::Font;
use super::longest;
use super::page::{Page, Picture, Sample};
use crate::draw::labels::Labels;
use crate::draw::palette::{BEST, FAR, MUTED, PAPER};
use crate::draw::{caption, numbered};
use crate::explore::{Leaf, Tree, TreeNode};
use crate::words::counted;
use crate::{Bank, Limit, Result, limits};

/// Up to this many leaves there is room to name the bank and give the clock at every node.
const ROOMY_LEAVES: usize = 16;
/// From a node to the line that joins its children, and from there to their labels.
const STUB: f64 = 7.0;
/// A tree that is taller than this may be set in columns.
const TALL: f64 = 600.0;
const COLUMN_GAP: f64 = 30.0;
/// The width of the space under a slide's heading, over its height.
const SLIDE_SHAPE: f64 = 2.0;

const NEAR_BANK: Look = Look::PLAIN;
const FAR_BANK: Look = Look { fill: FAR, radius: 7.0, ..Look::PLAIN };
const TOTAL: Look = Look { pen: Pen::NONE, font: Font::LABEL.bold(), ..Look::PLAIN };
const BEST_TOTAL: Look = Look { radius: 4.0, font: Font::LABEL.bold().coloured(PAPER), ..Look::filled(BEST) };
const DEAD_END: Look = Look { pen: Pen::THIN.dashed(), font: Font::LABEL.coloured(MUTED), ..Look::PLAIN };

/// The tree as a picture: a box is the bank that holds the torch, a line is who crosses, and a leaf is a total.
///
/// # Errors
///
/// It refuses more than 20,000 nodes.
pub fn tree_svg(tree: &Tree) -> Result<Picture> {
    Limit::Picture.check("the picture", tree.size(), "nodes", limits::PICTURE_NODES)?;
    let labels = Labels::short(tree.puzzle(), tree.moves().set);
    let roomy = tree.nodes().filter(|node| node.leaf.is_some()).count() <= ROOMY_LEAVES;
    let mut boxes: Vec<_> =
        numbered(tree).map(|one| NodeBox::new(one.node, one.parent, &labels, roomy)).collect();
    let tallest = longest(boxes.iter().map(|one| one.look.size(&one.lines).1));
    let row = tallest + if roomy { 10.0 } else { 3.0 };
    // Up to the first choice, each node is followed by its only child.
    let is_stem = |(index, one): &(usize, &NodeBox)| one.node.depth == *index && one.node.is_last_child;
    let stem = boxes.iter().enumerate().take_while(is_stem).count();
    spread_across(&mut boxes);
    spread_down(&mut boxes, stem, row);
    if longest(boxes.iter().map(|one| one.at.1)) > TALL {
        set_in_columns(&mut boxes, stem, row);
    }
    Ok(page(tree, &labels, &boxes).around(draw(&boxes)))
}

struct NodeBox {
    node: TreeNode,
    parent: Option<usize>,
    crossing: String,
    lines: Vec<String>,
    look: Look,
    width: f64,
    /// The middle of its left side.
    at: Point,
    /// Where the line from its parent turns towards it.
    turn: f64,
}

impl NodeBox {
    fn new(node: TreeNode, parent: Option<usize>, labels: &Labels, roomy: bool) -> Self {
        let bank = || labels.group(node.position.on(node.position.torch()));
        let lines = match node.leaf {
            _ if roomy => labels.tree_node(&node),
            None if node.depth == 0 => vec![format!("start: {}", bank())],
            None => vec![bank()],
            Some(Leaf::Cut) => vec![format!("{} · {}", bank(), labels.clock(&node))],
            Some(_) => vec![labels.clock(&node)],
        };
        let mut look = match (node.leaf, node.position.torch()) {
            (Some(Leaf::Finished), _) if node.optimal => BEST_TOTAL,
            (Some(Leaf::Finished), _) => TOTAL,
            (Some(Leaf::DeadEnd), _) => DEAD_END,
            (_, Bank::Near) => NEAR_BANK,
            (_, Bank::Far) => FAR_BANK,
        };
        if node.optimal {
            look.pen = Pen::solid(BEST, 2.0);
        }
        let width = look.size(&lines).0;
        Self { node, parent, crossing: labels.crossing(&node), lines, look, width, at: (0.0, 0.0), turn: 0.0 }
    }
}

/// The widest label of a crossing, and the widest box that has children, at one depth.
#[derive(Clone, Copy, Default)]
struct Widths {
    crossing: f64,
    node: f64,
}

/// Lines up the nodes of each depth. A leaf has its row to itself, so it may stick out.
fn spread_across(boxes: &mut [NodeBox]) {
    let depths = boxes.iter().map(|one| one.node.depth + 1).max().unwrap_or(0);
    let mut widths = vec![Widths::default(); depths];
    for one in boxes.iter() {
        let widest = &mut widths[one.node.depth];
        widest.crossing =
            widest.crossing.max(Font::of_crossing(one.node.optimal).width(&one.crossing).ceil());
        if one.node.leaf.is_none() {
            widest.node = widest.node.max(one.width);
        }
    }
    let mut turns = vec![0.0; depths];
    let mut lefts = vec![0.0; depths];
    for depth in 1..depths {
        turns[depth] = lefts[depth - 1] + widths[depth - 1].node + STUB;
        lefts[depth] = turns[depth] + widths[depth].crossing + 3.0 * STUB;
    }
    for one in boxes {
        one.turn = turns[one.node.depth];
        one.at.0 = lefts[one.node.depth];
    }
}

/// Gives each leaf a row, and centres each parent on its children.
fn spread_down(boxes: &mut [NodeBox], stem: usize, row: f64) {
    let mut y = -row;
    for one in boxes.iter_mut() {
        if one.node.depth == stem && one.node.leaf.is_none() {
            y += row / 2.0;
        }
        if one.node.leaf.is_some() {
            y = (y + row).max(row / 2.0);
            one.at.1 = y;
        }
    }
    // A node's first child comes right after it, and going backwards its children are all placed before it.
    let mut last_child_y = vec![0.0; boxes.len()];
    for index in (0..boxes.len()).rev() {
        if boxes[index].node.leaf.is_none() {
            boxes[index].at.1 = boxes[index + 1].at.1.midpoint(last_child_y[index]);
        }
        if let Some(parent) = boxes[index].parent.filter(|_| boxes[index].node.is_last_child) {
            last_child_y[parent] = boxes[index].at.1;
        }
    }
}

/// The heights of a branch's highest and lowest nodes.
struct Span {
    top: f64,
    bottom: f64,
}

impl Span {
    fn of(branch: &[NodeBox]) -> Self {
        let heights = branch.iter().map(|one| one.at.1);
        Self { top: heights.clone().fold(f64::MAX, f64::min), bottom: longest(heights) }
    }
}

/// Deals the first choice's branches into as many columns as best fill a slide, with the stem above them.
fn set_in_columns(boxes: &mut [NodeBox], stem: usize, row: f64) {
    let (above, rest) = boxes.split_at_mut(stem);
    let left = rest.first().map_or(0.0, |first| first.turn);
    let width = longest(rest.iter().map(|one| one.at.0 + one.width)) - left + COLUMN_GAP;
    let mut branches: Vec<_> = rest.chunk_by_mut(|_, next| next.node.depth > stem).collect();
    let spans: Vec<Span> = branches.iter().map(|branch| Span::of(branch)).collect();
    let slide_needed = |each: usize| {
        let height =
            longest(spans.chunks(each).map(|column| column[column.len() - 1].bottom - column[0].top));
        height.max(spans.len().div_ceil(each) as f64 * width / SLIDE_SHAPE)
    };
    let each = (1..=spans.len()).min_by(|&one, &other| slide_needed(one).total_cmp(&slide_needed(other)));
    let Some(each) = each.filter(|&each| each < spans.len()) else { return };

    for one in above.iter_mut() {
        one.at.1 = row / 2.0;
    }
    let first_turn = above[stem - 1].at.0 + STUB;
    for (index, branch) in branches.iter_mut().enumerate() {
        let column = index / each;
        let right = column as f64 * width + first_turn - left;
        let down = 2.0 * row - spans[column * each].top;
        for one in branch.iter_mut() {
            one.at = (one.at.0 + right, one.at.1 + down);
            one.turn += right;
        }
    }
}

fn draw(boxes: &[NodeBox]) -> Canvas {
    let mut canvas = Canvas::default();
    // Siblings share part of their line, so the bold ones go on top.
    for (optimal, pen) in [(false, Pen::THIN), (true, Pen::BEST)] {
        for one in boxes.iter().filter(|one| one.node.optimal == optimal) {
            let Some(parent) = one.parent else { continue };
            let (x, y) = boxes[parent].at;
            // The label interrupts its line, so that it cannot be read as the next row's.
            let font = Font::of_crossing(one.node.optimal);
            let label = one.turn + 1.5 * STUB;
            let row = one.at.1;
            canvas.line(&[(x + STUB, y), (one.turn, y), (one.turn, row), (one.turn + STUB, row)], pen);
            canvas.text((label, row), Anchor::Start, font, &one.crossing);
            canvas.line(&[(label + font.width(&one.crossing) + STUB / 2.0, row), one.at], pen);
        }
    }
    for one in boxes {
        canvas.tag(one.at, &one.lines, one.look);
    }
    canvas
}

fn leaves(boxes: &[NodeBox], kind: Leaf) -> impl Iterator<Item = &TreeNode> + Clone {
    boxes.iter().map(|one| &one.node).filter(move |node| node.leaf == Some(kind))
}

/// The headline, which is worded to be as true of a pruned tree as of the whole.
fn finding(tree: &Tree, boxes: &[NodeBox]) -> String {
    let Some(best) = tree.best() else { return "No way across".into() };
    let best = tree.puzzle().duration(best);
    if let Some(depth) = leaves(boxes, Leaf::Cut).map(|node| node.depth).max() {
        let shown = match depth {
            0 => "The start".into(),
            1 => "The first crossing".into(),
            _ => format!("The first {depth} crossings"),
        };
        return format!("{shown}: the fastest way across takes {best}");
    }
    let finished = leaves(boxes, Leaf::Finished);
    let Some(slowest) = finished.clone().map(|node| node.elapsed).max() else {
        return format!("No way across is that fast: the fastest takes {best}");
    };
    let all = finished.clone().count();
    let fastest = finished.filter(|node| node.optimal).count();
    let ways = counted(all, "way across takes", "ways across take");
    if fastest == all {
        return format!("{ways} the least time, {best}");
    }
    let slowest = tree.puzzle().duration(slowest);
    format!("{ways} from {best} to {slowest}; {} fastest", counted(fastest, "is", "are"))
}

fn page(tree: &Tree, labels: &Labels, boxes: &[NodeBox]) -> Page {
    let mut page = Page::new(tree.puzzle(), &caption::with_moves(&finding(tree, boxes), tree.moves()));
    if let Some(names) = labels.in_full() {
        page.note(names);
    }
    page.note(caption::tree_scope(tree));
    if tree.best().is_some_and(|best| !tree.puzzle().in_time(best)) {
        page.note("Even the fastest is late.");
    }
    if boxes.len() == 1 {
        return page;
    }
    let dead_ends = leaves(boxes, Leaf::DeadEnd).count();
    if dead_ends > 0 {
        let branches = counted(dead_ends, "branch stops", "branches stop");
        page.note(format!("{branches} at “{}”.", tree.moves().set.dead_end()));
    }
    page.key(Sample::Tag(TOTAL, "→".into()), "cross over");
    page.key(Sample::Tag(TOTAL, "←".into()), "come back");
    page.key(Sample::Swatch(NEAR_BANK), "near bank, with the torch");
    page.key(Sample::Swatch(FAR_BANK), "far bank, with the torch");
    if boxes.iter().any(|one| one.node.optimal) {
        page.key(Sample::Line(Pen::BEST), "fastest");
    }
    if leaves(boxes, Leaf::Cut).next().is_some() {
        page.key(Sample::Tag(TOTAL, "…".into()), "goes on");
    }
    page
}
