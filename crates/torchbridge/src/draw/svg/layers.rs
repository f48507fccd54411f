//! Arranges a graph in columns, after Sugiyama: every link gets a place of its own in each column that it passes.

use super::longest;
use crate::explore::Graph;

/// Passes over the columns, alternately left and right.
const SWEEPS: usize = 12;
/// A short picture is stretched by this much, as far as [`AIRY_HEIGHT`], so that its lines can be told apart.
const STRETCH: f64 = 1.6;
const AIRY_HEIGHT: f64 = 560.0;
/// Steep lines need more room to be told apart, so the gap after a column is this share of its steepest climb.
const GAP_TO_CLIMB: f64 = 0.28;
const NARROWEST_GAP: f64 = 18.0;
const WIDEST_GAP: f64 = 600.0;
/// The sides of a spot, as indexes of its neighbours.
const LEFT: usize = 0;
const RIGHT: usize = 1;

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
    for edge in &graph.edges {
        ways_in[edge.to] += 1;
    }
    if ways_in[0] > 0 {
        return None;
    }
    let mut layers = vec![0; graph.nodes.len()];
    let mut ready = vec![0];
    while let Some(from) = ready.pop() {
        let first = graph.edges.partition_point(|edge| edge.from < from);
        for edge in graph.edges[first..].iter().take_while(|edge| edge.from == from) {
            layers[edge.to] = layers[edge.to].max(layers[from] + 1);
            ways_in[edge.to] -= 1;
            if ways_in[edge.to] == 0 {
                ready.push(edge.to);
            }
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

impl Spot {
    /// The mean height of its neighbours on these sides, or its own if it has none.
    fn pull(&self, sides: &[usize], spots: &[Self]) -> f64 {
        let mut sum = 0.0;
        let mut count = 0.0;
        for &neighbour in sides.iter().flat_map(|&side| &self.neighbours[side]) {
            sum += spots[neighbour].y;
            count += 1.0;
        }
        if count == 0.0 { self.y } else { sum / count }
    }
}

/// Where a spot is: the sides of its column, and its own middle height.
pub(super) struct Place {
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) y: f64,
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
        self.spots[left].neighbours[RIGHT].push(right);
        self.spots[right].neighbours[LEFT].push(left);
    }

    /// Orders each column so that few lines cross, and fixes where everything is.
    pub(super) fn arrange(&mut self) {
        let needed = |column: &Vec<usize>| column.iter().map(|&spot| self.spots[spot].height).sum::<f64>();
        let height = longest(self.columns.iter().map(needed));
        let height = height.max((STRETCH * height).min(AIRY_HEIGHT));
        self.untangle(height);
        // Labels end up beside the box on their left, so that each position's choices read as a list.
        for column in (1..self.columns.len()).step_by(2) {
            self.sort(column, &[RIGHT]);
            self.sort(column, &[LEFT]);
            self.stack(column, height);
        }
        self.spread_across();
    }

    /// Sweeps to and fro, and keeps the order whose lines are the most level.
    fn untangle(&mut self, height: f64) {
        let count = self.columns.len();
        self.stack_all(height);
        let mut least_slant = self.slant();
        let mut best_order = self.columns.clone();
        for sweep in 0..SWEEPS {
            let is_rightwards = sweep % 2 == 0;
            // Following one side finds an order, and following both then balances it.
            let sides: &[usize] = if sweep >= SWEEPS / 2 {
                &[LEFT, RIGHT]
            } else if is_rightwards {
                &[LEFT]
            } else {
                &[RIGHT]
            };
            for step in 1..count {
                let column = if is_rightwards { step } else { count - 1 - step };
                self.sort(column, sides);
                self.stack(column, height);
            }
            let slant = self.slant();
            if slant < least_slant {
                least_slant = slant;
                best_order.clone_from(&self.columns);
            }
        }
        self.columns = best_order;
        self.stack_all(height);
    }

    /// Fixes the sides of each column.
    fn spread_across(&mut self) {
        let mut left = 0.0;
        for column in &self.columns {
            let right = left + longest(column.iter().map(|&spot| self.spots[spot].width));
            self.sides.push((left, right));
            let steepest = longest(column.iter().flat_map(|&spot| self.climbs(spot)));
            left = right + (GAP_TO_CLIMB * steepest).clamp(NARROWEST_GAP, WIDEST_GAP).round();
        }
    }

    pub(super) fn place(&self, spot: usize) -> Place {
        let (left, right) = self.sides[self.spots[spot].column];
        Place { left, right, y: self.spots[spot].y }
    }

    /// Sorts a column by the mean height of each spot's neighbours on the given sides.
    fn sort(&mut self, column: usize, sides: &[usize]) {
        let spots = &self.spots;
        let pull = |spot: usize| spots[spot].pull(sides, spots);
        self.columns[column].sort_by(|&one, &other| pull(one).total_cmp(&pull(other)));
    }

    fn stack_all(&mut self, height: f64) {
        for column in 0..self.columns.len() {
            self.stack(column, height);
        }
    }

    /// Spreads a column evenly over `height`.
    fn stack(&mut self, column: usize, height: f64) {
        let column = &self.columns[column];
        let needed: f64 = column.iter().map(|&spot| self.spots[spot].height).sum();
        let spare = (height - needed) / column.len() as f64;
        let mut top = 0.0;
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
