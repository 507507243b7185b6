//! Two spanning trees that are as far apart as they can be, kept so from move to move.
//!
//! Add one edge from shore to shore, the *ferry*, and the graphs of the two sides are planar duals:
//! the edges that a spanning tree of one leaves out are a spanning tree of the other. Such a pair is
//! a *plan*, a way to share out the whole board. We keep two plans that agree with the position and
//! differ on as many open edges as possible.
//!
//! An open edge that both plans give to the opponent is a side's *spare*, and one that both give to
//! the side itself is its *need*. The plans are as far apart as they can be when no chain of
//! exchanges leads from a spare to a need. A move or an undo disturbs that by one chain at most, so
//! it costs one search. This is Kishi and Kajitani's principal partition, and all the verdicts of
//! Lehman's theory can be read from it.

mod build;
mod rooted;
mod search;
mod verdict;

use alloc::vec::Vec;

use crate::Side;
use crate::graph::{Link, Pier};
use rooted::Rooted;
use search::Step;
pub(crate) use verdict::Wins;

/// The edge from shore to shore. Every other edge has the number of its cell.
const FERRY: usize = 0;
const PLANS: [usize; 2] = [0, 1];

#[derive(Clone, Copy, Debug)]
struct Edge {
    /// Whose tree it is in, in each plan.
    holders: [Side; 2],
    /// Whether exchanges may move it.
    is_open: bool,
}

impl Edge {
    fn is_need_of(self, side: Side) -> bool {
        self.is_open && self.holders == [side; 2]
    }

    fn is_spare_of(self, side: Side) -> bool {
        self.is_need_of(side.opponent())
    }
}

/// One side's graph, with its tree in each plan.
#[derive(Clone, Debug)]
struct Graph {
    ends: Vec<[Pier; 2]>,
    trees: [Rooted; 2],
}

impl Graph {
    fn exchange(&mut self, plan: usize, entering: usize, leaving: usize) {
        let link = |edge: usize| Link { cell: edge as u16, ends: self.ends[edge] };
        self.trees[plan].exchange(link(entering), link(leaving));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trees {
    edges: Vec<Edge>,
    graphs: [Graph; 2],
    /// What the last search reached.
    steps: Vec<Step>,
}

impl Trees {
    /// Gives the open `edge` to `side` for good.
    pub(crate) fn claim(&mut self, edge: usize, side: Side) {
        let [first, second] = self.edges[edge].holders;
        if first != second {
            self.improve(side, edge);
        }
        for plan in PLANS {
            // An edge that closes a ring of held cells can displace nothing. It stays with the
            // opponent, to whom it is just as useless.
            if self.edges[edge].holders[plan] != side
                && let Some(leaving) = self.open_edge_on_ring(side, plan, edge)
            {
                self.exchange(side, plan, edge, leaving);
            }
        }
        self.edges[edge].is_open = false;
    }

    /// Takes back the last [`Trees::claim`] that still stands, which was of `edge`.
    pub(crate) fn release(&mut self, edge: usize) {
        self.edges[edge].is_open = true;
        self.improve(self.edges[edge].holders[0].opponent(), edge);
    }

    /// An open edge of the ring that `edge` closes in a tree of `side`.
    fn open_edge_on_ring(&mut self, side: Side, plan: usize, edge: usize) -> Option<usize> {
        let graph = &mut self.graphs[side as usize];
        let [one, other] = graph.ends[edge];
        graph.trees[plan].start_walk(one);
        graph.trees[plan].climb(other).find(|&edge| self.edges[edge].is_open)
    }

    /// In one plan, `side` gets `entering` and gives `leaving` to the opponent.
    fn exchange(&mut self, side: Side, plan: usize, entering: usize, leaving: usize) {
        self.edges[entering].holders[plan] = side;
        self.edges[leaving].holders[plan] = side.opponent();
        self.graphs[side as usize].exchange(plan, entering, leaving);
        self.graphs[side.opponent() as usize].exchange(plan, leaving, entering);
    }
}
