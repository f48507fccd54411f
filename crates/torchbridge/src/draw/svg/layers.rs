//! Arranges a graph in columns, after Sugiyama: every link gets a place of its own in each column that it passes.

use super::longest;
use crate::explore::Graph;

/// Passes over the columns, alternately left and right.
const SWEEPS: usize = 12;

/// Each position's layer. Two that are joined never share one.
///
/// Without loops every crossing leads to the right. With them, a layer is the fewest crossings from the start.
pub(super) fn layers(graph: &Graph) -> Vec<usize> {
    longest_paths(graph).unwrap_or_else(|| {
        let mut layers = vec![usize::MAX; graph.nodes.len()];
        layers[0] = 0;
        // Nodes are in breadth-first order and so are edges, so one pass settles each.
        for edge in &graph.edges {
            layers[edge.to] = layers[edge.to].min(layers[edge.from] + 1);
        }
        layers
    })
}

/// The most crossings from the start to each position, unless there is a loop.
fn longest_paths(graph: &Graph) -> Option<Vec<usize>> {
    let mut ways_in = vec![0; graph.nodes.len()];
    graph.edges.iter().for_each(|edge| ways_in[edge.to] += 1);
    let mut layers = vec![0; graph.nodes.len()];
    let mut ready = if ways_in[0] == 0 { vec![0] } else { return None };
    while let Some(from) = ready.pop() {
        let first = graph.edges.partition_point(|edge| edge.from < from);
        for edge in graph.edges[first..].iter().take_while(|edge| edge.from == from) {
            layers[edge.to] = layers[edge.to].max(layers[from] + 1);
            ways_in[edge.to] -= 1;
            ready.extend((ways_in[edge.to] == 0).then_some(edge.to));
        }
    }
    ways_in.iter().all(|&ways| ways == 0).then_some(layers)
}

/// A box, a label, or a place where a line passes through a column.
struct Spot {
    column: usize,
    width: f64,
    height: f64,
    /// The spots that it is joined to in the columns to the left and to the right.
    neighbours: [Vec<usize>; 2],
    y: f64,
}

/// Spots in columns, joined only to spots in the next column.
#[derive(Default)]
pub(super) struct Layout {
    spots: Vec<Spot>,
    columns: Vec<Vec<usize>>,
    /// The left and right sides of each column.
    sides: Vec<(f64, f64)>,
}

impl Layout {
    /// Adds a spot whose height includes the space around it. Spots are numbered from 0.
    pub(super) fn add(&mut self, column: usize, (width, height): (f64, f64)) -> usize {
        self.columns.resize(self.columns.len().max(column + 1), Vec::new());
        self.columns[column].push(self.spots.len());
        self.spots.push(Spot { column, width, height, neighbours: Default::default(), y: 0.0 });
        self.spots.len() - 1
    }

    pub(super) fn join(&mut self, left: usize, right: usize) {
        self.spots[left].neighbours[1].push(right);
        self.spots[right].neighbours[0].push(left);
    }

    /// Orders each column so that few lines cross, and fixes where everything is.
    pub(super) fn arrange(&mut self) {
        let needed = |column: &Vec<usize>| column.iter().map(|&spot| self.spots[spot].height).sum::<f64>();
        let height = longest(self.columns.iter().map(needed));
        let height = height.max((1.6 * height).min(560.0));
        let count = self.columns.len();
        (0..count).for_each(|column| self.stack(column, height));
        let mut best = (self.slant(), self.columns.clone());
        for sweep in 0..SWEEPS {
            for step in 1..count {
                let column = if sweep % 2 == 0 { step } else { count - 1 - step };
                // Following one side finds an order, and following both then balances it.
                self.sort(column, if sweep < SWEEPS / 2 { &[[0], [1]][sweep % 2] } else { &[0, 1] });
                self.stack(column, height);
            }
            if self.slant() < best.0 {
                best = (self.slant(), self.columns.clone());
            }
        }
        self.columns = best.1;
        (0..count).for_each(|column| self.stack(column, height));
        // Labels end up beside the box on their left, so that each position's choices read as a list.
        for column in (1..count).step_by(2) {
            self.sort(column, &[1]);
            self.sort(column, &[0]);
            self.stack(column, height);
        }

        let mut left = 0.0;
        for column in &self.columns {
            let right = left + longest(column.iter().map(|&spot| self.spots[spot].width));
            self.sides.push((left, right));
            // Steep lines need more room to be told apart.
            let steepest = longest(column.iter().flat_map(|&spot| self.climbs(spot)));
            left = right + (0.28 * steepest).clamp(18.0, 600.0).round();
        }
    }

    /// The left and right sides of a spot's column, and the spot's middle height.
    pub(super) fn place(&self, spot: usize) -> (f64, f64, f64) {
        let (left, right) = self.sides[self.spots[spot].column];
        (left, right, self.spots[spot].y)
    }

    /// Sorts a column by the mean height of each spot's neighbours on the given sides.
    fn sort(&mut self, column: usize, sides: &[usize]) {
        let spots = &self.spots;
        let pull = |spot: usize| {
            let neighbours = sides.iter().flat_map(|&side| &spots[spot].neighbours[side]);
            let (sum, count) =
                neighbours.fold((0.0, 0.0), |(sum, count), &one| (sum + spots[one].y, count + 1.0));
            if count == 0.0 { spots[spot].y } else { sum / count }
        };
        self.columns[column].sort_by(|&one, &other| pull(one).total_cmp(&pull(other)));
    }

    /// Spreads a column evenly over `height`.
    fn stack(&mut self, column: usize, height: f64) {
        let column = &self.columns[column];
        let needed: f64 = column.iter().map(|&spot| self.spots[spot].height).sum();
        let (spare, mut top) = ((height - needed) / column.len() as f64, 0.0);
        for &spot in column {
            let share = self.spots[spot].height + spare;
            self.spots[spot].y = top + share / 2.0;
            top += share;
        }
    }

    /// How far each line to the right of a spot climbs or falls.
    fn climbs(&self, spot: usize) -> impl Iterator<Item = f64> {
        let Spot { neighbours: [_, right], y, .. } = &self.spots[spot];
        right.iter().map(move |&next| (self.spots[next].y - y).abs())
    }

    /// Stands in for the number of lines that cross.
    fn slant(&self) -> f64 {
        (0..self.spots.len()).flat_map(|spot| self.climbs(spot)).map(|climb| climb * climb).sum()
    }
}
