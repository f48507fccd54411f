//! A matching of the greatest gain in any graph, by Edmonds's blossom method.
//!
//! Each vertex has a price, and no edge gains more than its prices: the difference is its *slack*.
//! Matched edges have no slack, and unmatched vertices have no price, which makes the matching the best.
//!
//! At first each price is half the vertex's greatest gain, and nothing is matched. Each vertex in turn is then
//! the *root* of a tree of edges with no slack, unmatched and matched by turns. The *outer* vertices, at even
//! depth, lower their prices while the *inner* ones raise theirs, until the tree meets an unmatched vertex or
//! an outer price is 0. Then the edges on the path to it change sides. An odd ring in the tree becomes one
//! node, a *blossom*.
//!
//! A root takes O(n) steps of O(n) time at worst, and usually few steps.

mod nodes;

use nodes::{Edge, Link, Nodes, Offer};

use super::Cost;
use super::gains::Gains;
use super::proof::Prices;
use crate::{Budget, Result};

/// Each vertex's mate in a best matching, and the prices that prove it.
pub(super) fn best_matching(gains: &Gains, budget: Budget) -> Result<(Vec<Option<usize>>, Prices)> {
    let mut tree = Tree { gains, nodes: Nodes::new(gains.len()), places: Vec::new(), offers: Vec::new() };
    for vertex in 0..gains.len() {
        tree.nodes.prices[vertex] = gains.row(vertex).iter().max().map_or(0, |greatest| greatest / 2);
    }
    // Trees stay small if those with the fewest partners choose first.
    let mut roots: Vec<usize> = (0..gains.len()).collect();
    roots.sort_by_cached_key(|&vertex| gains.row(vertex).iter().filter(|&&gain| gain > 0).count());
    for (done, root) in (0..).zip(roots) {
        budget.report("matching pairs", done, gains.len() as u64)?;
        if tree.nodes.mates[root].is_none() && tree.nodes.prices[root] > 0 {
            tree.settle(root);
        }
    }
    Ok((tree.nodes.mates.clone(), tree.nodes.all_prices()))
}

/// Where a node stands in the tree.
#[derive(Clone, Copy)]
enum Place {
    Outside,
    /// With the edge from its outer parent.
    Inner(Edge),
    /// With its edge of least slack to a node that was outer before it.
    Outer(Option<Edge>),
}

/// What stops the prices from moving further. Of those that come at once, the first listed is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    /// An outer vertex has no price left, and can be the unmatched one.
    Release(usize),
    /// An edge to an unmatched vertex has no slack left.
    Match(Edge),
    /// So has an edge between two outer nodes, which closes an odd ring.
    Shrink(Edge),
    /// So has an edge to a matched vertex outside the tree.
    Grow(Edge),
    /// An inner blossom has no price left.
    Expand(usize),
}

struct Tree<'a> {
    gains: &'a Gains,
    nodes: Nodes,
    /// By node. One that is inside a blossom counts as outside the tree.
    places: Vec<Place>,
    /// For each vertex: the best offer from an outer vertex.
    offers: Vec<Offer>,
}

impl Tree<'_> {
    /// Matches `root`, or brings its price down to 0.
    fn settle(&mut self, root: usize) {
        self.places.clear();
        self.places.resize(self.nodes.prices.len(), Place::Outside);
        self.offers.clear();
        self.offers.resize(self.gains.len(), Offer { gain: -self.nodes.prices[root], from: root });
        self.make_outer(self.nodes.top[root]);
        loop {
            let (step, event) = self.next_event();
            if step > 0 {
                self.move_prices(step);
            }
            match event {
                Event::Release(vertex) => return self.flip_path(vertex, None),
                Event::Match((outer, unmatched)) => {
                    self.nodes.rematch(unmatched, Some(outer));
                    return self.flip_path(outer, Some(unmatched));
                }
                Event::Shrink(edge) => self.shrink(edge),
                Event::Grow(edge) => self.grow(edge),
                Event::Expand(blossom) => self.expand(blossom),
            }
        }
    }

    fn slack(&self, (one, other): Edge) -> Cost {
        self.nodes.prices[one] + self.nodes.prices[other] - self.gains.doubled(one, other)
    }

    /// How far the prices can move, and what happens then.
    fn next_event(&self) -> (Cost, Event) {
        let mut first = (Cost::MAX, Event::Release(0));
        for (vertex, offer) in self.offers.iter().enumerate() {
            let node = self.nodes.top[vertex];
            let price = self.nodes.prices[vertex];
            match self.places[node] {
                Place::Outer(_) if price <= first.0 => first = first.min((price, Event::Release(vertex))),
                Place::Outside if price - offer.gain <= first.0 => {
                    let event = if self.nodes.mate_of(node).is_none() { Event::Match } else { Event::Grow };
                    first = first.min((price - offer.gain, event((offer.from, vertex))));
                }
                _ => {}
            }
        }
        for (node, &place) in self.places.iter().enumerate() {
            match place {
                // The tree's edges have no slack and even gains, so its prices are all odd or all even.
                Place::Outer(Some(edge)) => first = first.min((self.slack(edge) / 2, Event::Shrink(edge))),
                Place::Inner(_) if self.nodes.is_blossom(node) => {
                    first = first.min((self.nodes.prices[node] / 2, Event::Expand(node)));
                }
                _ => {}
            }
        }
        first
    }

    fn move_prices(&mut self, step: Cost) {
        let change = |place| match place {
            Place::Outside => 0,
            Place::Inner(_) => step,
            Place::Outer(_) => -step,
        };
        for (vertex, offer) in self.offers.iter_mut().enumerate() {
            offer.gain += step;
            self.nodes.prices[vertex] += change(self.places[self.nodes.top[vertex]]);
        }
        // A blossom's own price makes up for what its members' have changed.
        for blossom in self.gains.len()..self.places.len() {
            let change = change(self.places[blossom]);
            self.nodes.prices[blossom] -= change + change;
        }
    }

    fn make_outer(&mut self, node: usize) {
        let mut closest: Option<(Cost, Edge)> = None;
        for (vertex, best) in self.offers.iter_mut().enumerate() {
            let top = self.nodes.top[vertex];
            if top == node {
                continue;
            }
            let offer = self.nodes.offer(self.gains, node, vertex);
            if let Place::Outer(_) = self.places[top] {
                let slack = self.nodes.prices[vertex] - offer.gain;
                if closest.is_none_or(|(least, _)| slack < least) {
                    closest = Some((slack, (offer.from, vertex)));
                }
            } else if offer.gain > best.gain {
                *best = offer;
            }
        }
        self.places[node] = Place::Outer(closest.map(|(_, edge)| edge));
    }

    fn grow(&mut self, edge: Edge) {
        let inner = self.nodes.top[edge.1];
        self.places[inner] = Place::Inner(edge);
        if let Some(mate) = self.nodes.mate_of(inner) {
            self.make_outer(self.nodes.top[mate]);
        }
    }

    /// The edge from a node of the tree to its parent.
    fn upward(&self, node: usize) -> Option<Link> {
        let edge = match self.places[node] {
            Place::Inner((parent, own)) => (own, parent),
            _ => (self.nodes.bases[node], self.nodes.mate_of(node)?),
        };
        Some(Link { node, edge })
    }

    /// The edges from the node that holds `vertex` up to the root.
    fn path(&self, vertex: usize) -> Vec<Link> {
        let above = |vertex: usize| self.upward(self.nodes.top[vertex]);
        std::iter::successors(above(vertex), |link| above(link.edge.1)).collect()
    }

    /// Gives an outer vertex a new mate, and swaps matched for unmatched edges from there to the root.
    fn flip_path(&mut self, vertex: usize, mate: Option<usize>) {
        let path = self.path(vertex);
        self.nodes.rematch(vertex, mate);
        for &Link { edge: (inner, outer), .. } in path.iter().skip(1).step_by(2) {
            self.nodes.rematch(inner, Some(outer));
            self.nodes.rematch(outer, Some(inner));
        }
    }

    fn shrink(&mut self, edge: Edge) {
        let mut down = self.path(edge.0);
        let mut up = self.path(edge.1);
        while down.last().is_some() && down.last() == up.last() {
            down.pop();
            up.pop();
        }
        let down = down.iter().rev().map(|link| (link.edge.1, link.edge.0));
        let edges = down.chain([edge]).chain(up.iter().map(|link| link.edge));
        let ring: Vec<Link> = edges.map(|edge| Link { node: self.nodes.top[edge.0], edge }).collect();
        for link in &ring {
            self.places[link.node] = Place::Outside;
        }
        let blossom = self.nodes.shrink(self.gains, ring);
        self.places.resize(self.nodes.prices.len(), Place::Outside);
        self.make_outer(blossom);
    }

    /// Opens an inner blossom. The even side of its ring stays in the tree, and the rest leaves.
    fn expand(&mut self, blossom: usize) {
        let Place::Inner(entry) = std::mem::replace(&mut self.places[blossom], Place::Outside) else {
            return;
        };
        let ring = self.nodes.expand(blossom);
        let entered = self.nodes.top[entry.1];
        self.places[entered] = Place::Inner(entry);
        for (outer, inner) in nodes::unmatched_toward_base(&ring, entered) {
            self.places[inner.node] = Place::Inner((outer.vertex, inner.vertex));
            self.make_outer(outer.node);
        }
    }
}
