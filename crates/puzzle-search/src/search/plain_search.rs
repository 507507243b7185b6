//! Depth-first search of one node at a time. For an iteration of a few hundred nodes, it takes half
//! as long as batches do.

use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt};

use super::iteration::{Iteration, Root};
use crate::model::Transition;
use crate::tables::{MAX_TABLES, Position};

pub(super) struct PlainSearch<'a> {
    pub(super) iteration: &'a Iteration<'a>,
    pub(super) gauge: Gauge<'a>,
    pub(super) path: &'a mut Vec<usize>,
}

impl PlainSearch<'_> {
    /// The most moves that it may go down, since it recurses.
    pub(super) const MAX_DEPTH: u32 = 200;

    pub(super) fn run(&mut self, root: &Root) -> Result<(), Halt> {
        self.path.clear();
        self.descend(root, &root.positions, 0, self.iteration.first_moves)
    }

    fn descend(
        &mut self,
        root: &Root,
        from: &[Position; MAX_TABLES],
        spent: u32,
        steps: &[Transition],
    ) -> Result<(), Halt> {
        let (iteration, pruning) = (self.iteration, &*root.level.pruning);
        let (first, others) = (&pruning.tables[0], &pruning.tables[1..]);
        let (rows, columns) = (first.rows.row(from[0][0]), first.columns.row(from[0][1]));
        let (first_bound, mut positions, mut limit) = (first.bound_at(), *from, iteration.limit());
        if first.is_large() {
            let offset = first.offset();
            for index in steps.iter().map(|step| usize::from(step.index)) {
                offset([rows[index], columns[index]]);
            }
        }
        let far = pruning.filter_for(limit.saturating_sub(spent)).map_or(0_u64, |filter| {
            filter.too_far(&pruning.tables, from, steps, limit.saturating_sub(spent))
        });
        'steps: for (at, &Transition { index, state, cost }) in steps.iter().enumerate() {
            if far.unbounded_shr(at as u32) & 1 == 1 {
                continue;
            }
            let (cost, position) =
                (spent + cost, [rows[usize::from(index)], columns[usize::from(index)]]);
            let mut bound = first_bound(position);
            if cost + bound > limit {
                continue;
            }
            positions[0] = position;
            for ((table, position), &before) in
                others.iter().zip(&mut positions[1..]).zip(&from[1..])
            {
                *position = table.after(before, index);
                bound = bound.max(table.bound_at()(*position));
                if cost + bound > limit {
                    continue 'steps;
                }
            }
            self.path.push(index.into());
            let is_cut_off = iteration.has_cutoff() && iteration.is_cut_off(self.path);
            let is_goal = !is_cut_off && bound == 0 && iteration.offer(root, self.path, cost);
            if !is_cut_off && !is_goal && cost < limit {
                self.descend(
                    root,
                    &positions,
                    cost,
                    iteration.problem.automaton.transitions(state),
                )?;
            }
            // A solution from here or before ends the search of all that come later.
            let is_over = iteration.has_cutoff() && iteration.is_past_cutoff(self.path);
            self.path.pop();
            if is_over {
                break;
            }
            limit = iteration.limit();
        }
        self.gauge.spend(steps.len() as u64)
    }
}
