use alloc::vec::Vec;

use crate::graph::{Link, Pier, SHORES};
use crate::{Board, Side, Size};

/// What is left of one side's graph: its groups of joined piers, and the empty cells between them.
#[derive(Debug)]
pub(super) struct Network {
    pub(super) size: Size,
    pub(super) shores: [Pier; 2],
    /// In the order of their cells.
    pub(super) links: Vec<Link>,
}

impl Network {
    pub(super) fn new(board: &Board, side: Side) -> Self {
        let groups = board.groups(side);
        let leaders = |piers: [Pier; 2]| piers.map(|pier| groups.leader(pier));
        let links = board
            .legal_moves()
            .map(|cell| Link { cell: cell as u16, ends: leaders(board.size().ends(cell, side)) })
            .filter(|link| link.ends[0] != link.ends[1]);
        Self { size: board.size(), shores: leaders(SHORES), links: links.collect() }
    }

    /// The lowest cell that would complete the side's bridge.
    pub(super) fn winning_cell(&self) -> Option<usize> {
        let completes = |link: &&Link| link.ends.iter().all(|end| self.shores.contains(end));
        self.links.iter().find(completes).map(|link| link.cell.into())
    }
}
