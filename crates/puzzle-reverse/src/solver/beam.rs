//! A beam search for short solutions.
//!
//! A single number can be joined from either side, and a long run only if it faces the right way.
//! So each long run about halves the chance that joins alone will finish, and the beam keeps the
//! stacks that have the least waste and the fewest long runs.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt, Meter, Rng};

use super::problem::Problem;
use super::resources::can_allocate;
use crate::simd::Kernel;
use crate::stack_pair::{PairFlip, PairSide, StackPair, to_stack_flips};
use crate::stack_view::{StackView, consecutive};

/// The memory for the beams of all threads together.
const MAX_BYTES: usize = 256 << 20;

/// How many long runs are as bad as a wasted flip.
const WASTE_COST: i32 = 8;

/// The most wasted flips of one stack that become candidates.
const MAX_WASTED_FLIPS: usize = 128;

/// A child of a stack in the beam, before its own stack is made.
#[derive(Clone, Copy, Default)]
struct Candidate {
    /// The sort key: four times the cost expected after one more flip, then random bits for ties.
    rank: i32,
    link: ParentLink,
    waste: u16,
    /// How many more long runs there are than at the start.
    long_runs: i16,
}

/// The index of a parent in the beam before, and the flip from there.
#[derive(Clone, Copy, Default)]
struct ParentLink {
    parent: u32,
    flip: PairFlip,
}

impl Candidate {
    const TIE_BITS: u32 = 10;

    fn cost(self) -> i32 {
        i32::from(self.waste) * WASTE_COST + i32::from(self.long_runs)
    }
}

/// The width nearest to `wanted` that fits in [`MAX_BYTES`] and in the free memory.
pub(super) fn width<P: StackPair>(problem: &Problem<P>, wanted: usize, threads: usize) -> usize {
    let links = 2 * problem.gaps * size_of::<ParentLink>();
    let bytes = threads * (2 * problem.pair.bytes() + links + 16 * size_of::<Candidate>());
    let mut width = wanted.min(MAX_BYTES / bytes).max(1);
    // Lists that grow by doubling can take twice their size.
    while width > 1 && !can_allocate(2 * width * bytes) {
        width /= 2;
    }
    width
}

/// Looks for a solution of fewer than `limit` flips, until the meter says to stop.
pub(super) fn search<P: StackPair>(
    problem: &Problem<P>,
    width: usize,
    limit: usize,
    seed: u64,
    meter: &Meter<'_>,
    kernel: impl Kernel,
) -> Option<Vec<usize>> {
    let mut gauge = meter.gauge();
    let max_waste = (limit - 1).checked_sub(problem.gaps)? as u16;
    let mut selector = BeamSelector {
        size: problem.size,
        width,
        max_waste,
        rng: Rng::from_seed(seed),
        selected: Vec::new(),
    };
    let (mut pairs, mut next) = (vec![problem.pair.clone()], Vec::new());
    let mut members = vec![Candidate::default()];
    let mut links_by_depth: Vec<Vec<ParentLink>> = Vec::new();
    while !members.is_empty() {
        let is_sorted =
            |member: &Candidate| links_by_depth.len() == problem.gaps + usize::from(member.waste);
        if let Some(index) = members.iter().position(is_sorted) {
            return Some(path_to(&links_by_depth, index));
        }
        selector.select(&pairs, &members, &mut gauge).ok()?;
        core::mem::swap(&mut members, &mut selector.selected);
        next.reserve(members.len().saturating_sub(next.len()));
        for (index, Candidate { link, .. }) in members.iter().enumerate() {
            // Grow as the budget is checked, since touching the memory of a wide beam takes long.
            if index == next.len() {
                next.push(problem.pair.clone());
            }
            let pair = &mut next[index];
            pair.flip_from(&pairs[link.parent as usize], link.flip, kernel);
            gauge.spend(pair.nodes_per_flip()).ok()?;
        }
        core::mem::swap(&mut pairs, &mut next);
        links_by_depth.push(members.iter().map(|member| member.link).collect());
    }
    None
}

/// The flips that lead to the member at `index` of the last beam.
fn path_to(links_by_depth: &[Vec<ParentLink>], mut index: usize) -> Vec<usize> {
    let mut path = vec![PairFlip::default(); links_by_depth.len()];
    for (flip, links) in path.iter_mut().zip(links_by_depth).rev() {
        (*flip, index) = (links[index].flip, links[index].parent as usize);
    }
    to_stack_flips(&path)
}

/// Chooses the members of the next beam.
struct BeamSelector {
    size: usize,
    width: usize,
    max_waste: u16,
    rng: Rng,
    selected: Vec<Candidate>,
}

impl BeamSelector {
    fn select(
        &mut self,
        pairs: &[impl StackPair],
        members: &[Candidate],
        gauge: &mut Gauge<'_>,
    ) -> Result<(), Halt> {
        self.selected.clear();
        for (parent, (pair, member)) in (0..).zip(pairs.iter().zip(members)) {
            let (side, _) = pair.side_with_fewer_joins();
            let stack = pair.view(side);
            for join in stack.joins() {
                let long_runs = member.long_runs + 1 - stack.long_runs_joined(join) as i16;
                let link = ParentLink { parent, flip: PairFlip::new(side, join) };
                self.add(stack.after_flip(join), Candidate { link, long_runs, ..*member });
            }
            gauge.spend(8)?;
        }

        // Wasted flips are many and slow to list, so try the best members until there are enough.
        let worst = self.keep_best();
        let is_promising = |&(_, member): &(u32, &Candidate)| {
            member.waste < self.max_waste && member.cost() + WASTE_COST - 1 < worst
        };
        let mut promising: Vec<_> = (0..).zip(members).filter(is_promising).collect();
        promising.sort_by_key(|(_, member)| member.cost());
        let enough = 2 * self.width - self.selected.len() + self.width.div_ceil(4);
        for (parent, member) in promising {
            if self.selected.len() >= enough {
                break;
            }
            gauge.spend(self.add_wasted_flips(&pairs[parent as usize], parent, *member))?;
        }
        self.keep_best();
        Ok(())
    }

    /// Adds the flips that prepare a join or, failing those, the one that turns the front run.
    /// Gives the nodes spent.
    fn add_wasted_flips(&mut self, pair: &impl StackPair, parent: u32, member: Candidate) -> u64 {
        let mut nodes = self.size as u64 / 4;
        let (side, _) = pair.side_with_fewer_joins();
        let stack = pair.view(side);
        let wasted = |count| Candidate {
            link: ParentLink { parent, flip: PairFlip::new(side, count) },
            waste: member.waste + 1,
            ..member
        };
        let (before, start) = (self.selected.len(), 2 + self.rng.below(self.size - 1));
        let counts = (start..=self.size).chain(2..start);
        for count in counts {
            if !stack.has_gap_at(count) {
                continue;
            }
            if self.selected.len() >= before + MAX_WASTED_FLIPS.min(2 * self.width) {
                break;
            }
            nodes += 3;
            let undoes_last = side == PairSide::First && count == member.link.flip.count();
            if !undoes_last
                && !consecutive(stack.value_at(0), stack.value_at(count))
                && stack.after_flip(count).join_count() > 0
            {
                self.add(stack.after_flip(count), wasted(count));
            }
        }
        let run = stack.front_run();
        if self.selected.len() == before
            && run > 1
            && !consecutive(stack.value_at(0), stack.value_at(run))
        {
            self.add(stack.after_flip(run), wasted(run));
        }
        nodes
    }

    /// Ranks and adds a candidate, whose flip leads to `stack`.
    #[inline(always)]
    fn add(&mut self, stack: impl StackView, candidate: Candidate) {
        let [larger, smaller] = stack.candidate_joins();
        let cost = |(join, is_join): (usize, bool)| {
            let cost = 1 - stack.long_runs_joined(join * usize::from(is_join)) as i32;
            core::hint::select_unpredictable(is_join, cost, WASTE_COST - 1)
        };
        let (larger, smaller) = (cost(larger), cost(smaller));
        // Of two stacks that cost the same, the one whose second join is better goes first.
        let cost =
            4 * (candidate.cost() + larger.min(smaller)) + larger.abs_diff(smaller).min(3) as i32;
        let rank = cost << Candidate::TIE_BITS
            | (self.rng.next_u64() >> (64 - Candidate::TIE_BITS)) as i32;
        self.selected.push(Candidate { rank, ..candidate });
    }

    /// Keeps the `width` best, and gives the cost that a new candidate would have to beat.
    fn keep_best(&mut self) -> i32 {
        if self.selected.len() <= self.width {
            return i32::MAX;
        }
        let order = |candidate: &Candidate| candidate.rank;
        let worst = self.selected.select_nth_unstable_by_key(self.width, order).1.rank;
        self.selected.truncate(self.width);
        (worst >> Candidate::TIE_BITS) / 4
    }
}
