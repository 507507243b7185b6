//! Makes the children of a batch of nodes, in short passes that have no branches.

use super::node::{Cell, Direction, Node};
use super::node_list::NodeList;
use super::tree::Tree;

/// The most nodes that are expanded together.
pub(super) const BATCH: usize = 64;

/// An entry for each [`Direction`] and each node of a batch.
type PerJoin<T> = [[T; BATCH]; 2];

/// Scratch space for one batch, with an array for each field so that the work is vectorised.
pub(super) struct Expander {
    /// [`Node::cells_around_front`].
    cells: PerJoin<[Cell; 2]>,
    has_ending: [bool; BATCH],
    long_runs_before: [i8; BATCH],
    long_runs: PerJoin<i8>,
    is_kept: PerJoin<bool>,
    /// The joins that are kept, as indices of the flattened arrays.
    kept: [u8; 2 * BATCH],
}

impl Expander {
    pub(super) fn new() -> Self {
        Self {
            cells: [[[Cell::default(); 2]; _]; 2],
            has_ending: [false; _],
            long_runs_before: [0; _],
            long_runs: [[0; _]; 2],
            is_kept: [[false; _]; 2],
            kept: [0; _],
        }
    }

    /// Adds to `children` those of `parents` that have at most `max_long_runs`. Gives how many it
    /// left out for having more.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        tree: &Tree,
        parents: &[Node],
        max_long_runs: i8,
        children: &mut NodeList,
    ) -> usize {
        self.has_ending.fill(false);
        for (index, parent) in (0..BATCH).zip(parents) {
            [self.cells[0][index], self.cells[1][index]] = parent.cells_around_front();
            self.has_ending[index] = parent.endings != 0;
            self.long_runs_before[index] = parent.long_runs;
        }
        let joins = self.find_joins(max_long_runs);
        let kept = self.list_kept(parents.len());
        for (child, &index) in children.append(kept).iter_mut().zip(&self.kept) {
            // The remainder changes nothing, and spares the bounds checks.
            let index = usize::from(index) % (2 * BATCH);
            let parent = &parents[index % BATCH];
            let join = parent.join(Direction::new(index >= BATCH));
            *child = parent.after(join, &tree.neighbours);
            child.endings &= !tree.endings.ruled_out_by(join);
            child.long_runs = self.long_runs.as_flattened()[index];
        }
        joins - kept
    }

    /// Fills `long_runs` and `is_kept`, and gives the number of joins, kept or not.
    #[inline(always)]
    fn find_joins(&mut self, max_long_runs: i8) -> usize {
        let mut joins = 0_u8;
        for index in 0..BATCH {
            let ([two_below, below], [above, two_above]) =
                (self.cells[0][index], self.cells[1][index]);
            let is_front_single = (below.place() != 1) & (above.place() != 1);
            let long_runs = self.long_runs_before[index] + i8::from(is_front_single);
            for (direction, cells) in [[below, two_below], [above, two_above]].iter().enumerate() {
                // If the target's run goes on to its left, the flip would cut no gap.
                let (target, next) = (cells[0].place(), cells[1].place());
                let is_join = self.has_ending[index] & (target > 1) & (next + 1 != target);
                let long_runs = long_runs - i8::from(next == target + 1);
                self.long_runs[direction][index] = long_runs;
                self.is_kept[direction][index] = is_join & (long_runs <= max_long_runs);
                joins += u8::from(is_join);
            }
        }
        joins.into()
    }

    /// Fills `kept` for the first `nodes`, and gives its length.
    #[inline(always)]
    fn list_kept(&mut self, nodes: usize) -> usize {
        let mut count = 0;
        for index in 0..nodes.min(BATCH) {
            for direction in 0..2 {
                // Each is written, and the next overwrites one that is not kept.
                self.kept[count % (2 * BATCH)] = (direction * BATCH + index) as u8;
                count += usize::from(self.is_kept[direction][index]);
            }
        }
        count
    }
}
