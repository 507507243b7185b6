//! The solvers. A [`beam`] search lowers the best length and a [`proof`] raises the lower bound, in
//! turns that grow longer, until the two meet or the budget ends.

mod batch;
mod beam;
mod bound;
mod branch;
mod expand;
mod joins;
mod memory;
mod proof;
mod seen;
mod walk;
mod wastes;

use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter, Progress, Simd, Tasks};
use spin::mutex::SpinMutex;

pub(crate) use bound::lower_bound;
use proof::{Proof, Verdict};

use crate::layout::{self, Layout};
use crate::rows::{Narrow, PADDING, Rows, Side, Step, Wide};
use crate::{Solution, Strategy, rules};

/// The nodes that a search spends if its budget has no limit: about a second on a desktop core.
pub const DEFAULT_NODES: u64 = 100_000_000;

/// A stack with more gaps than this is proved optimal only by meeting its first lower bound.
pub const MAX_PROOF_LENGTH: usize = 500;

// No stack needs three flips for each gap, so a proof never starts with more slack than this.
const _: () = assert!(2 * MAX_PROOF_LENGTH <= branch::Branch::MOST_SLACK);

/// With more gaps than this a proof seldom ends, so it gets little of a limited budget.
const HOPEFUL_GAPS: usize = 110;

/// Turns shorter than this many nodes are not worth waking other threads for.
const TEAM_NODES: u64 = 1 << 16;

/// The stack that is being solved.
struct Root<R> {
    rows: R,
    size: usize,
    gaps: usize,
    islands: usize,
    cpu: Simd,
}

pub(crate) fn solve(numbers: &[u16], strategy: Strategy, budget: Budget<'_>) -> Solution {
    match numbers.len() + PADDING {
        ..=32 => solve_as::<Narrow<32>>(numbers, strategy, budget),
        33..=64 => solve_as::<Narrow<64>>(numbers, strategy, budget),
        65..=128 => solve_as::<Narrow<128>>(numbers, strategy, budget),
        129..=256 => solve_as::<Narrow<256>>(numbers, strategy, budget),
        _ => solve_as::<Wide>(numbers, strategy, budget),
    }
}

fn solve_as<R: Rows>(numbers: &[u16], strategy: Strategy, budget: Budget<'_>) -> Solution {
    let size = numbers.len();
    let gaps = layout::gaps(numbers, size);
    let rows = R::new(numbers);
    let (lower_bound, islands) = bound::bound_and_islands(&rows, size);
    let root = Root { rows, size, gaps, islands, cpu: budget.cpu() };
    let mut best = follow_rules(&root, strategy, lower_bound);
    if !matches!(strategy, Strategy::Heuristic | Strategy::Algorithmic) {
        best.reasons.clear();
        let meter = Meter::new(budget);
        // However the search ends, the best so far is the answer.
        let _ = improve(&root, &mut best, strategy, &meter);
        best.nodes = meter.spent();
    }
    best
}

/// The algorithm's solution if that is asked for, and otherwise that of the rules of thumb.
fn follow_rules<R: Rows>(root: &Root<R>, strategy: Strategy, lower_bound: usize) -> Solution {
    let (mut flips, mut reasons) = (Vec::new(), Vec::new());
    let (mut rows, mut next) = (root.rows.clone(), root.rows.clone());
    let mut unsorted = root.size;
    while let Some(hint) = match strategy {
        Strategy::Algorithmic => rules::algorithmic(rows.side(Side::Same), unsorted),
        _ => rules::heuristic(rows.side(Side::Same), unsorted),
    } {
        flips.push(hint.flip);
        reasons.push(hint.reason);
        next.flip_from(&rows, Step::new(Side::Same, hint.flip), root.cpu);
        core::mem::swap(&mut rows, &mut next);
        unsorted = layout::unsorted(rows.side(Side::Same), unsorted);
    }
    Solution { flips, reasons, lower_bound, nodes: 0 }
}

fn improve<R: Rows>(
    root: &Root<R>,
    best: &mut Solution,
    strategy: Strategy,
    meter: &Meter<'_>,
) -> Result<(), Halt> {
    let can_prove = root.gaps <= MAX_PROOF_LENGTH;
    // The nodes that the proof gets for every 16 that the beam takes.
    let share = match root.gaps {
        _ if root.gaps > HOPEFUL_GAPS && meter.budget().is_limited() => 1,
        _ if strategy == Strategy::Search => 16,
        _ if meter.budget().is_limited() => 512,
        _ => 2048,
    };
    let mut proof = Proof::new(root, best.lower_bound);
    for turn in 0.. {
        if best.is_optimal() {
            break;
        }
        meter.check()?;
        let before = meter.spent();
        shorten(root, best, turn, meter)?;
        report(best, meter);
        let end = meter.spent() + (meter.spent() - before + 1024) * share / 16;
        while can_prove && !best.is_optimal() && meter.spent() < end {
            match proof.advance(end, meter)? {
                Verdict::Open => {}
                Verdict::Solved(flips) => best.flips = flips,
                Verdict::Refuted => {
                    best.lower_bound += 1;
                    proof.restart(best.lower_bound);
                }
            }
            report(best, meter);
        }
    }
    Ok(())
}

/// Runs a beam that is twice as wide as the turn before: once on each thread, if it is wide enough.
fn shorten<R: Rows>(
    root: &Root<R>,
    best: &mut Solution,
    turn: u32,
    meter: &Meter<'_>,
) -> Result<(), Halt> {
    let threads = meter.budget().threads();
    let width = beam::width(root, 4 << turn.min(20), threads);
    let nodes = width as u64 * root.gaps as u64 * root.rows.nodes_per_flip();
    let runs = if nodes < TEAM_NODES { 1 } else { threads };
    let (tasks, limit) = (Tasks::new(runs), best.length());
    let shortest = SpinMutex::<_>::new(&mut best.flips);
    let job = || {
        while let Some(run) = tasks.take() {
            let seed = u64::from(turn) << 32 | run as u64;
            if let Some(flips) = beam::search(root, width, limit, seed, meter) {
                let mut shortest = shortest.lock();
                if flips.len() < shortest.len() {
                    **shortest = flips;
                }
            }
        }
    };
    if runs == 1 {
        job();
    } else {
        meter.budget().on_each_thread(&job);
    }
    meter.check()
}

fn report(best: &Solution, meter: &Meter<'_>) {
    let progress =
        Progress::search(meter.spent(), Some(best.length() as u32), best.lower_bound as u32);
    meter.budget().report(progress);
}

/// The side of `rows` with fewer joins, and how many it has. A search that grows there fails soonest.
#[inline(always)]
fn tighter_side(rows: &impl Rows) -> (Side, usize) {
    let (start, end) = (rows.side(Side::Same).join_count(), rows.side(Side::Other).join_count());
    core::hint::select_unpredictable(end < start, (Side::Other, end), (Side::Same, start))
}
