//! The trees of a position that comes with no history.

use alloc::vec;
use alloc::vec::Vec;

use super::{Edge, FERRY, Graph, PLANS, Rooted, Trees};
use crate::graph::{Groups, Link, Pier, SHORES};
use crate::{Board, Side, Size};

impl Trees {
    pub(crate) fn new(board: &Board) -> Self {
        let size = board.size();
        let ends = Side::ALL.map(|side| {
            let cells = size.cells().map(|cell| size.ends(cell, side));
            core::iter::once(SHORES).chain(cells).collect::<Vec<_>>()
        });
        let edges = first_plans(board, &ends[Side::Down as usize]);
        let [down, across] = ends;
        let graphs = [(Side::Down, down), (Side::Across, across)]
            .map(|(side, ends)| Graph::new(size, side, ends, &edges));
        let mut trees = Self { edges, graphs, steps: Vec::new() };
        trees.with_surplus_closed(Side::Down, |_| ());
        trees
    }
}

impl Graph {
    fn new(size: Size, owner: Side, ends: Vec<[Pier; 2]>, edges: &[Edge]) -> Self {
        let trees = PLANS.map(|plan| {
            let held = (0..edges.len()).filter(|&edge| edges[edge].holders[plan] == owner);
            let link = |edge: usize| Link { cell: edge as u16, ends: ends[edge] };
            Rooted::new(size, &held.map(link).collect::<Vec<_>>())
        });
        Self { ends, trees }
    }
}

/// Two plans that agree with `board`, grown greedily from `down`'s cells to differ in most places.
fn first_plans(board: &Board, ends: &[[Pier; 2]]) -> Vec<Edge> {
    let mut edges = vec![Edge { holders: [Side::Across; 2], is_open: true }; ends.len()];
    let mut held = Groups::new(board.size());
    for claim in board.claims() {
        let holder = if claim.is_idle() { claim.side.opponent() } else { claim.side };
        edges[usize::from(claim.cell)] = Edge { holders: [holder; 2], is_open: false };
        if holder == Side::Down {
            held.join(ends[usize::from(claim.cell)]);
        }
    }
    let open: Vec<_> = (FERRY..edges.len()).filter(|&edge| edges[edge].is_open).collect();
    for plan in PLANS {
        let is_favoured = |edge: &usize| match plan {
            0 => is_in_staircase(board.size(), *edge),
            _ => edges[*edge].holders[0] == Side::Across,
        };
        let (favoured, others): (Vec<_>, Vec<_>) = open.iter().copied().partition(is_favoured);
        let mut groups = held.clone();
        for edge in favoured.into_iter().chain(others) {
            if groups.join(ends[edge]).is_some() {
                edges[edge].holders[plan] = Side::Down;
            }
        }
    }
    edges
}

/// Whether `edge` is one of a spanning tree of the empty board whose other edges are one too.
///
/// The tree has the cells that run down from the top as far as the diagonal, and those that run
/// sideways below it.
fn is_in_staircase(size: Size, edge: usize) -> bool {
    size.place(edge).is_some_and(|(row, column)| (row % 2 == 1) == (row <= column))
}
