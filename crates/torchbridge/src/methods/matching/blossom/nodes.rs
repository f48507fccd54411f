//! The matching so far, with its vertices gathered into blossoms, which may nest.
//!
//! A *node* is a vertex or a blossom. A blossom is an odd ring of nodes, all matched along the ring but
//! the first, which holds its *base*. Any member can be made the base, so from outside it acts as one vertex.

use super::super::Cost;
use super::super::gains::Gains;
use super::super::proof::Prices;

/// An edge to some vertex, as that vertex sees it.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    /// What the edge gains above the price of `from`.
    pub(super) gain: Cost,
    /// The vertex at its other end.
    pub(super) from: usize,
}

/// From one vertex to another.
pub(super) type Edge = (usize, usize);

/// A node, and the edge from it to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) node: usize,
    pub(super) edge: Edge,
}

/// One end of an edge in a ring.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) node: usize,
    pub(super) vertex: usize,
}

#[derive(Clone, Default)]
struct Blossom {
    /// Links 1, 3, 5… are matched.
    ring: Vec<Link>,
    /// For each vertex, the member whose edge to it has least slack. Members' prices move as one, so this lasts.
    nearest: Vec<u32>,
}

/// The vertices are the first nodes, and the blossoms follow.
pub(super) struct Nodes {
    /// By vertex.
    pub(super) mates: Vec<Option<usize>>,
    /// By vertex: the outermost node that holds it.
    pub(super) top: Vec<usize>,
    pub(super) prices: Vec<Cost>,
    pub(super) bases: Vec<usize>,
    parents: Vec<Option<usize>>,
    /// By node, and empty for a vertex.
    blossoms: Vec<Blossom>,
    unused: Vec<usize>,
}

impl Nodes {
    pub(super) fn new(vertices: usize) -> Self {
        Self {
            mates: vec![None; vertices],
            top: (0..vertices).collect(),
            prices: vec![0; vertices],
            bases: (0..vertices).collect(),
            parents: vec![None; vertices],
            blossoms: vec![Blossom::default(); vertices],
            unused: Vec::new(),
        }
    }

    pub(super) fn is_blossom(&self, node: usize) -> bool {
        node >= self.mates.len()
    }

    /// The vertex outside a node that it is matched to.
    pub(super) fn mate_of(&self, node: usize) -> Option<usize> {
        self.mates[self.bases[node]]
    }

    /// The best offer to `vertex` from a member of `node`.
    #[inline]
    pub(super) fn offer(&self, gains: &Gains, node: usize, vertex: usize) -> Offer {
        let member = self.blossoms[node].nearest.get(vertex).map_or(node, |&member| member as usize);
        Offer { gain: gains.doubled(member, vertex) - self.prices[member], from: member }
    }

    /// Makes a blossom of `ring`, with no price.
    pub(super) fn shrink(&mut self, gains: &Gains, ring: Vec<Link>) -> usize {
        let blossom = self.unused.pop().unwrap_or_else(|| self.add_node());
        let mut best = vec![Offer { gain: Cost::MIN, from: 0 }; self.mates.len()];
        for link in &ring {
            self.parents[link.node] = Some(blossom);
            for (vertex, best) in best.iter_mut().enumerate() {
                let offer = self.offer(gains, link.node, vertex);
                if offer.gain > best.gain {
                    *best = offer;
                }
            }
        }
        for top in &mut self.top {
            *top = self.parents[*top].unwrap_or(*top);
        }
        self.bases[blossom] = self.bases[ring[0].node];
        let nearest = best.into_iter().map(|offer| offer.from as u32).collect();
        self.blossoms[blossom] = Blossom { ring, nearest };
        blossom
    }

    fn add_node(&mut self) -> usize {
        self.prices.push(0);
        self.bases.push(0);
        self.parents.push(None);
        self.blossoms.push(Blossom::default());
        self.blossoms.len() - 1
    }

    /// Undoes an outermost blossom that has no price, and gives back its ring.
    pub(super) fn expand(&mut self, blossom: usize) -> Vec<Link> {
        let ring = std::mem::take(&mut self.blossoms[blossom]).ring;
        for link in &ring {
            self.parents[link.node] = None;
            for vertex in self.members(link.node) {
                self.top[vertex] = link.node;
            }
        }
        self.unused.push(blossom);
        ring
    }

    /// The vertices of a node, with those of each blossom inside it in a run.
    fn members(&self, node: usize) -> Vec<usize> {
        let mut members = Vec::new();
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            match &self.blossoms[node].ring[..] {
                [] => members.push(node),
                ring => waiting.extend(ring.iter().map(|link| link.node)),
            }
        }
        members
    }

    /// Gives `vertex` a mate outside its outermost node, or none, and matches the node's other members to suit.
    pub(super) fn rematch(&mut self, vertex: usize, mate: Option<usize>) {
        self.mates[vertex] = mate;
        let mut new_bases = vec![End { node: self.top[vertex], vertex }];
        while let Some(End { node: outermost, vertex }) = new_bases.pop() {
            let mut child = vertex;
            while let Some(blossom) = self.parents[child].filter(|_| child != outermost) {
                let ring = &mut self.blossoms[blossom].ring;
                for (one, other) in unmatched_toward_base(ring, child) {
                    self.mates[one.vertex] = Some(other.vertex);
                    self.mates[other.vertex] = Some(one.vertex);
                    new_bases.extend([one, other]);
                }
                let first = position(ring, child);
                ring.rotate_left(first);
                self.bases[blossom] = vertex;
                child = blossom;
            }
        }
    }

    pub(super) fn all_prices(&self) -> Prices {
        let is_outermost = |&node: &usize| self.top[self.bases[node]] == node;
        let order: Vec<usize> =
            (0..self.prices.len()).filter(is_outermost).flat_map(|node| self.members(node)).collect();
        let mut places = vec![0; order.len()];
        for (place, &vertex) in order.iter().enumerate() {
            places[vertex] = place;
        }
        let set = |blossom| {
            let members = self.members(blossom);
            (places[members[0]]..places[members[0]] + members.len(), self.prices[blossom])
        };
        let priced = (order.len()..self.prices.len()).filter(|&blossom| self.prices[blossom] != 0);
        Prices {
            sets: priced.map(set).collect(),
            people: order.iter().map(|&vertex| (vertex, self.prices[vertex])).collect(),
        }
    }
}

fn position(ring: &[Link], node: usize) -> usize {
    ring.iter().take_while(|link| link.node != node).count()
}

/// The unmatched edges on the way round `ring` from `node` to the base that has an even length.
///
/// The end that is nearer to `node` comes first.
pub(super) fn unmatched_toward_base(ring: &[Link], node: usize) -> impl Iterator<Item = (End, End)> {
    let start = position(ring, node);
    let is_forward = start % 2 == 1;
    let links = if is_forward { start + 1..ring.len() } else { 0..start };
    links.step_by(2).map(move |index| {
        let Link { node, edge } = ring[index];
        let here = End { node, vertex: edge.0 };
        let next = End { node: ring[(index + 1) % ring.len()].node, vertex: edge.1 };
        if is_forward { (here, next) } else { (next, here) }
    })
}
