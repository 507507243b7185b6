//! A beam search for short solutions.
//!
//! A single number can be joined from either side, and a longer run only if it faces the right way.
//! So each long run about halves the chance that joins alone will finish, and the beam keeps the
//! stacks that have the least waste and the fewest long runs.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Gauge, Halt, Meter, Rng};

use super::{Root, memory, tighter_side};
use crate::layout::{Layout, consecutive};
use crate::rows::{self, Rows, Side, Step};

/// The memory for the beams of all threads together.
const MOST_BYTES: usize = 256 << 20;

/// How many long runs are as bad as a wasted flip.
const WASTE_COST: i32 = 8;

/// The most wastes that are offered from one stack.
const MOST_WASTES: usize = 128;

/// A step from a stack in the beam, and what it leads to.
#[derive(Clone, Copy, Default)]
struct Candidate {
    /// Four times the cost that is expected after one more flip, above random bits that break ties.
    rank: i32,
    link: Link,
    waste: u16,
    /// How many more long runs there are than at the start.
    long_runs: i16,
}

#[derive(Clone, Copy, Default)]
struct Link {
    parent: u32,
    step: Step,
}

impl Candidate {
    const TIE_BITS: u32 = 10;

    fn cost(self) -> i32 {
        i32::from(self.waste) * WASTE_COST + i32::from(self.long_runs)
    }
}

/// The width nearest to `wanted` that keeps within the memory, ours and the system's.
pub(super) fn width<R: Rows>(root: &Root<R>, wanted: usize, threads: usize) -> usize {
    let links = 2 * root.gaps * size_of::<Link>();
    let bytes = threads * (2 * root.rows.bytes() + links + 16 * size_of::<Candidate>());
    let mut width = wanted.min(MOST_BYTES / bytes).max(1);
    // Lists that grow by doubling can take twice their size.
    while width > 1 && !memory::can_spare(2 * width * bytes) {
        width /= 2;
    }
    width
}

/// Looks for a solution of fewer than `limit` flips, until the meter says to stop.
pub(super) fn search<R: Rows>(
    root: &Root<R>,
    width: usize,
    limit: usize,
    seed: u64,
    meter: &Meter<'_>,
) -> Option<Vec<usize>> {
    let mut gauge = meter.gauge();
    let most_waste = (limit - 1).checked_sub(root.gaps)? as u16;
    let mut picker = Picker {
        size: root.size,
        width,
        most_waste,
        rng: Rng::from_seed(seed),
        picked: Vec::new(),
    };
    let (mut stacks, mut next) = (vec![root.rows.clone()], Vec::new());
    let mut members = vec![Candidate::default()];
    let mut trail: Vec<Vec<Link>> = Vec::new();
    while !members.is_empty() {
        let is_sorted = |member: &Candidate| trail.len() == root.gaps + usize::from(member.waste);
        if let Some(index) = members.iter().position(is_sorted) {
            return Some(retrace(&trail, index));
        }
        picker.pick(&stacks, &members, &mut gauge).ok()?;
        core::mem::swap(&mut members, &mut picker.picked);
        next.reserve(members.len().saturating_sub(next.len()));
        for (index, Candidate { link, .. }) in members.iter().enumerate() {
            // One at a time, since fresh memory for a wide beam is slow to come by.
            if index == next.len() {
                next.push(root.rows.clone());
            }
            let rows = &mut next[index];
            rows.flip_from(&stacks[link.parent as usize], link.step, root.cpu);
            gauge.spend(rows.nodes_per_flip()).ok()?;
        }
        core::mem::swap(&mut stacks, &mut next);
        trail.push(members.iter().map(|member| member.link).collect());
    }
    None
}

fn retrace(trail: &[Vec<Link>], mut index: usize) -> Vec<usize> {
    let mut steps = vec![Step::default(); trail.len()];
    for (step, links) in steps.iter_mut().zip(trail).rev() {
        (*step, index) = (links[index].step, links[index].parent as usize);
    }
    rows::flips(&steps)
}

/// Chooses the members of the next beam.
struct Picker {
    size: usize,
    width: usize,
    most_waste: u16,
    rng: Rng,
    picked: Vec<Candidate>,
}

impl Picker {
    fn pick(
        &mut self,
        stacks: &[impl Rows],
        members: &[Candidate],
        gauge: &mut Gauge<'_>,
    ) -> Result<(), Halt> {
        self.picked.clear();
        for (parent, (rows, member)) in (0..).zip(stacks.iter().zip(members)) {
            let (side, _) = tighter_side(rows);
            let stack = rows.side(side);
            for join in stack.joins() {
                let long_runs = member.long_runs + 1 - stack.long_runs_joined(join) as i16;
                let link = Link { parent, step: Step::new(side, join) };
                self.offer(stack.after(join), Candidate { link, long_runs, ..*member });
            }
            gauge.spend(8)?;
        }

        // Wastes are many and dear, so they are tried from the best members until enough are found.
        let worst = self.trim();
        let is_promising = |&(_, member): &(u32, &Candidate)| {
            member.waste < self.most_waste && member.cost() + WASTE_COST - 1 < worst
        };
        let mut promising: Vec<_> = (0..).zip(members).filter(is_promising).collect();
        promising.sort_by_key(|(_, member)| member.cost());
        let enough = 2 * self.width - self.picked.len() + self.width.div_ceil(4);
        for (parent, member) in promising {
            if self.picked.len() >= enough {
                break;
            }
            gauge.spend(self.offer_wastes(&stacks[parent as usize], parent, *member))?;
        }
        self.trim();
        Ok(())
    }

    /// Offers the flips that prepare a join or, failing those, the one that turns the front run.
    /// Gives the nodes spent.
    fn offer_wastes(&mut self, rows: &impl Rows, parent: u32, member: Candidate) -> u64 {
        let mut nodes = self.size as u64 / 4;
        let (side, _) = tighter_side(rows);
        let stack = rows.side(side);
        let wasting = |count| Candidate {
            link: Link { parent, step: Step::new(side, count) },
            waste: member.waste + 1,
            ..member
        };
        let (before, start) = (self.picked.len(), 2 + self.rng.below(self.size - 1));
        let counts = (start..=self.size).chain(2..start);
        for count in counts {
            if !stack.has_gap_at(count) {
                continue;
            }
            if self.picked.len() >= before + MOST_WASTES.min(2 * self.width) {
                break;
            }
            nodes += 3;
            let takes_back = side == Side::Same && count == member.link.step.count();
            if !takes_back
                && !consecutive(stack.at(0), stack.at(count))
                && stack.after(count).join_count() > 0
            {
                self.offer(stack.after(count), wasting(count));
            }
        }
        let run = stack.front_run();
        if self.picked.len() == before && run > 1 && !consecutive(stack.at(0), stack.at(run)) {
            self.offer(stack.after(run), wasting(run));
        }
        nodes
    }

    #[inline(always)]
    fn offer(&mut self, stack: impl Layout, candidate: Candidate) {
        let [larger, smaller] = stack.approaches();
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
        self.picked.push(Candidate { rank, ..candidate });
    }

    /// Keeps the best, and gives the cost that a newcomer would have to beat.
    fn trim(&mut self) -> i32 {
        if self.picked.len() <= self.width {
            return i32::MAX;
        }
        let order = |candidate: &Candidate| candidate.rank;
        let worst = self.picked.select_nth_unstable_by_key(self.width, order).1.rank;
        self.picked.truncate(self.width);
        (worst >> Candidate::TIE_BITS) / 4
    }
}
