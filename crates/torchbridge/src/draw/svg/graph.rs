//! The graph: columns of positions, with a column of crossings between each two.

use std::collections::BTreeMap;

use super::canvas::{Anchor, Canvas, Look, Pen, Point};
use super::font::Font;
use super::layers::{Layout, Place, layers};
use super::page::{Page, Picture, Sample};
use crate::draw::caption;
use crate::draw::labels::Labels;
use crate::draw::palette::{BEST, FAR, MUTED, PAPER, TORCHLIGHT};
use crate::explore::{Graph, GraphNode};
use crate::words::counted;
use crate::{Bank, Limit, Puzzle, Result, limits};

/// The height of each half of a position's box.
const HALF: f64 = 22.0;
const PADDING: f64 = 6.0;
const FLAME: f64 = 13.0;
/// The room for an arrowhead beside a label.
const HEAD: f64 = 10.0;
/// The height that a link takes in a column: where its label is, and where it only passes through.
const LABEL_HEIGHT: f64 = 22.0;
const PASSING_HEIGHT: f64 = 8.0;
/// The least space between two boxes in a column.
const BOX_GAP: f64 = 10.0;

/// The graph as a picture, with the time remaining on each position and the shortest paths in bold.
///
/// A crossing and its reverse share one line.
///
/// # Errors
///
/// It refuses more than 3,000 edges.
pub fn graph_svg(puzzle: &Puzzle, graph: &Graph) -> Result<Picture> {
    Limit::Picture.check("the picture", graph.edges.len() as u64, "edges", limits::PICTURE_EDGES)?;
    let labels = Labels::short(puzzle, graph.moves.set);
    let layers = layers(graph);
    let boxes: Vec<_> = graph.nodes.iter().map(|node| PositionBox::new(node, &labels)).collect();
    let mut layout = Layout::default();
    for (one, layer) in boxes.iter().zip(&layers) {
        layout.add(2 * layer, (one.width(), 2.0 * HALF + BOX_GAP));
    }
    let mut links = links(graph, &layers, &labels);
    for link in &mut links {
        link.route(&layers, &mut layout);
    }
    layout.arrange();

    let mut canvas = Canvas::default();
    links.sort_by_key(Link::is_optimal);
    for link in &links {
        link.draw(&layout, &mut canvas);
    }
    for (spot, one) in boxes.iter().enumerate() {
        let Place { left, right, y } = layout.place(spot);
        one.draw((left, y), right - left, &mut canvas);
    }
    Ok(page(puzzle, graph, &labels, &links).around(canvas))
}

/// Both banks side by side, above the time remaining.
struct PositionBox<'g> {
    node: &'g GraphNode,
    banks: [String; 2],
    remaining: String,
}

impl<'g> PositionBox<'g> {
    const BANKS: [Bank; 2] = [Bank::Near, Bank::Far];

    fn new(node: &'g GraphNode, labels: &Labels) -> Self {
        let banks = Self::BANKS.map(|bank| labels.group(node.position.on(bank)));
        Self { node, banks, remaining: labels.remaining(node) }
    }

    fn flame_room(&self, side: usize) -> f64 {
        if Self::BANKS[side] == self.node.position.torch() { FLAME } else { 0.0 }
    }

    fn bank_width(&self, side: usize) -> f64 {
        Font::LABEL.width(&self.banks[side]) + self.flame_room(side) + 2.0 * PADDING
    }

    fn width(&self) -> f64 {
        let remaining = Font::LABEL.bold().width(&self.remaining) + 2.0 * PADDING;
        (self.bank_width(0) + self.bank_width(1)).max(remaining).ceil()
    }

    fn draw(&self, (x, y): Point, width: f64, canvas: &mut Canvas) {
        let (pen, below, font) = match self.node {
            GraphNode { optimal: true, .. } => (Pen::solid(BEST, 2.5), TORCHLIGHT, Font::LABEL.bold()),
            GraphNode { remaining: None, .. } => (Pen::THIN.dashed(), PAPER, Font::LABEL.coloured(MUTED)),
            _ => (Pen::THIN, PAPER, Font::LABEL),
        };
        let river = x + (width + self.bank_width(0) - self.bank_width(1)) / 2.0;
        canvas.rect((river, y - HALF), (x + width - river, HALF), Look::filled(FAR));
        canvas.rect((x, y), (width, HALF), Look::filled(below));
        canvas.line(&[(x, y), (x + width, y)], Pen::THIN);
        canvas.line(&[(river, y - HALF), (river, y)], Pen::THIN);
        canvas.rect((x, y - HALF), (width, 2.0 * HALF), Look { fill: "none", pen, ..Look::PLAIN });
        for (side, anchor, outwards) in [(0, Anchor::End, -1.0), (1, Anchor::Start, 1.0)] {
            let from_river = |distance: f64| (river + outwards * distance, y - HALF / 2.0);
            if self.flame_room(side) > 0.0 {
                canvas.flame(from_river(PADDING + 3.0));
            }
            canvas.text(from_river(PADDING + self.flame_room(side)), anchor, Font::LABEL, &self.banks[side]);
        }
        canvas.text((x + width / 2.0, y + HALF / 2.0), Anchor::Middle, font, &self.remaining);
    }
}

/// The line between two positions.
struct Link {
    /// The positions at its left and right ends.
    ends: [usize; 2],
    label: String,
    /// For the crossings towards its left and right ends: whether there is one, and if so whether it is optimal.
    towards: [Option<bool>; 2],
    /// The spots between its ends. The first holds the label.
    spots: Vec<usize>,
}

fn links(graph: &Graph, layers: &[usize], labels: &Labels) -> Vec<Link> {
    let mut links = BTreeMap::new();
    for edge in &graph.edges {
        let rightwards = layers[edge.from] < layers[edge.to];
        let ends = if rightwards { [edge.from, edge.to] } else { [edge.to, edge.from] };
        let new = || Link { ends, label: labels.graph_edge(edge), towards: [None; 2], spots: Vec::new() };
        links.entry(ends).or_insert_with(new).towards[usize::from(rightwards)] = Some(edge.optimal);
    }
    links.into_values().collect()
}

impl Link {
    fn is_optimal(&self) -> bool {
        self.towards.contains(&Some(true))
    }

    fn route(&mut self, layers: &[usize], layout: &mut Layout) {
        let label_width = Font::of_crossing(self.is_optimal()).width(&self.label);
        let mut size = (label_width + 2.0 * HEAD + PADDING, LABEL_HEIGHT);
        let mut previous = self.ends[0];
        for column in 2 * layers[self.ends[0]] + 1..2 * layers[self.ends[1]] {
            let spot = layout.add(column, size);
            layout.join(previous, spot);
            self.spots.push(spot);
            previous = spot;
            size = (0.0, PASSING_HEIGHT);
        }
        layout.join(previous, self.ends[1]);
    }

    fn draw(&self, layout: &Layout, canvas: &mut Canvas) {
        let pen = if self.is_optimal() { Pen::BEST } else { Pen::THIN };
        let font = Font::of_crossing(self.is_optimal());
        let Place { left, right, y } = layout.place(self.spots[0]);
        let middle = left.midpoint(right);
        let half = (font.width(&self.label) + PADDING) / 2.0;
        let [start, end] = self.ends.map(|spot| layout.place(spot));
        canvas.curve(&[(start.right, start.y), (left, y), (middle - half, y)], pen);
        let mut onwards = vec![(middle + half, y), (right, y)];
        for &spot in &self.spots[1..] {
            let pass = layout.place(spot);
            onwards.extend([(pass.left, pass.y), (pass.right, pass.y)]);
        }
        onwards.push((end.left, end.y));
        canvas.curve(&onwards, pen);
        canvas.text((middle, y), Anchor::Middle, font, &self.label);

        // Heads sit beside the label, where each line is alone, and not at the boxes, where many meet.
        for (optimal, way) in self.towards.into_iter().zip([-1.0, 1.0]) {
            let Some(optimal) = optimal else { continue };
            let (size, colour) = if optimal { (7.0, BEST) } else { (4.0, MUTED) };
            let base = middle + way * half;
            canvas.polygon(&[(base, y - size), (base + way * 1.8 * size, y), (base, y + size)], colour);
        }
    }
}

fn page(puzzle: &Puzzle, graph: &Graph, labels: &Labels, links: &[Link]) -> Page {
    let positions = counted(graph.nodes.len(), "position", "positions");
    let crossings = counted(graph.edges.len(), "crossing", "crossings");
    let best = graph.nodes.first().and_then(|start| start.remaining);
    let finding = match best.map(|best| labels.total(best)) {
        Some(best) => format!("{positions} and {crossings}: the shortest path takes {best}"),
        None => format!("{positions} and {crossings}: there is no way across"),
    };
    let mut page = Page::new(puzzle, &caption::with_moves(&finding, graph.moves));
    if let Some(names) = labels.in_full() {
        page.note(names);
    }
    page.note(caption::graph_scope(graph));
    if links.len() < graph.edges.len() {
        page.note("A line with two arrowheads is a crossing and its reverse.");
    }
    page.key(Sample::Swatch(Look::PLAIN), "near bank, on the left");
    page.key(Sample::Swatch(Look { fill: FAR, ..Look::PLAIN }), "far bank, on the right");
    page.key(Sample::Flame, "the torch");
    page.key(Sample::Line(Pen::THIN), "who crosses (and how long it takes)");
    if links.iter().any(Link::is_optimal) {
        page.key(Sample::Line(Pen::BEST), "shortest path");
    }
    page
}
