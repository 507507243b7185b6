//! One thread's depth-first search for a solution of a given length.
//!
//! *Slack* is the waste that a stack can still afford. With none, only joins will do, and that is
//! where most nodes are. They are taken a batch at a time and without a branch, so that the CPU
//! works on several at once.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::Meter;

use super::bound::{Survey, knot_waste};
use super::seen::Seen;
use super::{Root, tighter_side};
use crate::layout::{Layout, consecutive};
use crate::rows::{self, Rows, Step};

/// A part of the search tree that nobody has explored.
pub(super) enum Task {
    Whole,
    /// The `branches` from the stack that `path` leads to.
    Part {
        path: Vec<Step>,
        branches: Vec<Branch>,
    },
}

/// A step from a stack of the level above, and the slack that it leaves.
#[derive(Clone, Copy, Default)]
pub(super) struct Branch {
    step: Step,
    parent: u16,
    slack: u16,
}

/// The stacks at one depth that are being explored.
struct Level<R> {
    stacks: Vec<R>,
    /// How each of them was reached.
    taken: Vec<Branch>,
    /// The branches from them that wait, the most promising last.
    open: Vec<Branch>,
}

pub(super) struct Walker<'a, R> {
    root: &'a Root<R>,
    length: usize,
    levels: Vec<Level<R>>,
    /// No level below this has an open branch.
    depth: usize,
    survey: Survey,
}

impl<'a, R: Rows> Walker<'a, R> {
    pub(super) fn new(root: &'a Root<R>) -> Self {
        Self { root, length: 0, levels: Vec::new(), depth: 0, survey: Survey::new(root.size) }
    }

    pub(super) fn begin(&mut self, task: Task, length: usize, seen: &Seen<R>) {
        let rows = &self.root.rows;
        self.levels.resize_with(length + 1, || Level {
            stacks: vec![rows.clone(); R::BATCH],
            taken: Vec::with_capacity(R::BATCH),
            open: Vec::new(),
        });
        (self.length, self.depth) = (length, 0);
        match task {
            Task::Whole => {
                let slack = (length - self.root.gaps) as u16;
                self.levels[0].taken = vec![Branch { slack, ..Branch::default() }];
                self.expand(seen);
            }
            Task::Part { path, branches } => {
                for step in path {
                    self.levels[self.depth].open.push(Branch { step, ..Branch::default() });
                    self.descend();
                }
                self.levels[self.depth].open.extend(branches);
            }
        }
    }

    /// Searches until there is a solution, or the task is done, or about `nodes` are spent.
    pub(super) fn walk(
        &mut self,
        nodes: u64,
        seen: &Seen<R>,
        meter: &Meter<'_>,
    ) -> Option<Vec<usize>> {
        let (mut gauge, mut spent) = (meter.gauge(), 0);
        loop {
            while self.levels[self.depth].open.is_empty() {
                self.depth = self.depth.checked_sub(1)?;
            }
            self.descend();
            // No branch leaves more gaps than flips, so this stack is sorted.
            if self.depth == self.length {
                return Some(rows::flips(&self.path_to(self.depth, 0)));
            }
            let work = self.expand(seen);
            spent += work;
            if gauge.spend(work).is_err() || spent >= nodes {
                return None;
            }
        }
    }

    /// Gives up all open branches, the deepest last.
    pub(super) fn unfinished(&mut self) -> Vec<Task> {
        let mut tasks = Vec::new();
        for depth in 0..=self.depth {
            for siblings in
                self.levels[depth].open.chunk_by(|one, other| one.parent == other.parent)
            {
                let path = self.path_to(depth, siblings[0].parent);
                let branches =
                    siblings.iter().map(|&branch| Branch { parent: 0, ..branch }).collect();
                tasks.push(Task::Part { path, branches });
            }
            self.levels[depth].open.clear();
        }
        tasks
    }

    fn path_to(&self, depth: usize, mut index: u16) -> Vec<Step> {
        let mut path = vec![Step::default(); depth];
        for (step, level) in path.iter_mut().zip(&self.levels[1..]).rev() {
            let branch = level.taken[usize::from(index)];
            (*step, index) = (branch.step, branch.parent);
        }
        path
    }

    /// Takes a batch of open branches, and makes their stacks on the next level.
    fn descend(&mut self) {
        let (upper, lower) = self.levels.split_at_mut(self.depth + 1);
        let (above, level) = (&mut upper[self.depth], &mut lower[0]);
        let rest = above.open.len().saturating_sub(R::BATCH);
        level.taken.clear();
        level.taken.extend_from_slice(&above.open[rest..]);
        above.open.truncate(rest);
        for (stack, branch) in level.stacks.iter_mut().zip(&level.taken) {
            stack.flip_from(&above.stacks[usize::from(branch.parent)], branch.step, self.root.cpu);
        }
        self.depth += 1;
    }

    /// Opens the branches from the deepest level, and gives the nodes that it took.
    fn expand(&mut self, seen: &Seen<R>) -> u64 {
        let Level { stacks, taken, open } = &mut self.levels[self.depth];
        let mut joins = [Branch::default(); 128];
        let (mut found, mut nodes) = (0, 0);
        for (parent, (rows, branch)) in (0..).zip(stacks.iter().zip(&*taken)) {
            let (side, _) = tighter_side(rows);
            nodes += rows.nodes_per_flip();
            if branch.slack > 0 {
                nodes += self.root.size as u64;
                if !seen.insert(rows, branch.slack)
                    || !open_wastes(rows, parent, *branch, &mut self.survey, open)
                {
                    continue;
                }
            }
            for (count, is_join) in rows.side(side).approaches() {
                let step = Step::new(side, count);
                joins[found % joins.len()] = Branch { step, parent, slack: branch.slack };
                found += usize::from(is_join);
            }
        }
        open.extend_from_slice(&joins[..found]);
        nodes
    }
}

/// Opens the flips that waste, as far as the bounds allow. Says whether the stack has any hope.
#[inline(never)]
fn open_wastes(
    rows: &impl Rows,
    parent: u16,
    taken: Branch,
    survey: &mut Survey,
    open: &mut Vec<Branch>,
) -> bool {
    let (side, joins) = tighter_side(rows);
    let (row, slack) = (rows.side(side), usize::from(taken.slack));
    survey.find_gaps(row);
    let knots = survey.find_knots(row);
    if knot_waste(knots, joins == 0) > slack {
        return false;
    }
    let islands = survey.find_islands(row);
    if islands > slack {
        return false;
    }
    let mut consider = |count: usize, waste: usize, undone: usize| {
        let step = Step::new(side, count);
        let locked = row.after(count).join_count() == 0;
        if count > 1 && step != taken.step && waste + knot_waste(knots - undone, locked) <= slack {
            open.push(Branch { step, parent, slack: (slack - waste) as u16 });
        }
    };
    let front = row.at(0);
    for run in 0..=survey.gaps() {
        let (start, end) = survey.run(run);
        for count in start + 1..end {
            let waste = 2 - usize::from(consecutive(front, row.at(count)));
            if waste <= slack {
                consider(count, waste, survey.knots_around(run));
            }
        }
        if run < survey.gaps()
            && !consecutive(front, row.at(end))
            && (islands < slack || survey.is_on_island(row.at(end)))
        {
            consider(end, 1, survey.knots_after(run));
        }
    }
    true
}
