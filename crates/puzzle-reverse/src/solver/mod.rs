//! The solvers. A [`beam`] search lowers the best length and a [`proof`] raises the lower bound, in
//! turns that grow longer, until the two meet or the budget ends.

mod batch;
mod beam;
mod bound;
mod branch;
mod expand;
mod follow;
mod joins;
mod long_stack;
mod memory;
mod proof;
mod seen;
mod walk;
mod wastes;

use puzzle_base::{Budget, Halt, Meter, Progress, Simd, Tasks};
use spin::mutex::SpinMutex;

pub(crate) use bound::lower_bound;
use proof::{Proof, Verdict};

use crate::layout::{self, Layout};
use crate::rows::{Narrow, PADDING, Rows, Side, Wide};
use crate::{Solution, Strategy};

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
    lower_bound: usize,
    cpu: Simd,
}

/// Sorts `numbers`. `by_rules` is what [`follow::follow_rules`] would give, if that is known.
pub(crate) fn solve(
    numbers: &[u16],
    strategy: Strategy,
    by_rules: Option<Solution>,
    budget: Budget<'_>,
) -> Solution {
    let solve = match numbers.len() + PADDING {
        ..=32 => solve_as::<Narrow<32>>,
        33..=64 => solve_as::<Narrow<64>>,
        65..=128 => solve_as::<Narrow<128>>,
        129..=256 => solve_as::<Narrow<256>>,
        _ => solve_as::<Wide>,
    };
    solve(numbers, strategy, by_rules, budget)
}

fn solve_as<R: Rows>(
    numbers: &[u16],
    strategy: Strategy,
    by_rules: Option<Solution>,
    budget: Budget<'_>,
) -> Solution {
    let size = numbers.len();
    let gaps = layout::gaps(numbers, size);
    let rows = R::new(numbers);
    let (lower_bound, islands) = bound::bound_and_islands(&rows, size);
    let root = Root { rows, size, gaps, islands, lower_bound, cpu: budget.cpu() };
    let mut best = by_rules.unwrap_or_else(|| follow::follow_rules(&root, strategy));
    if !matches!(strategy, Strategy::Heuristic | Strategy::Algorithmic) {
        best.reasons.clear();
        let meter = Meter::new(budget);
        // However the search ends, the best so far is the answer.
        let _ = improve(&root, &mut best, strategy, &meter);
        best.nodes = meter.spent();
    }
    best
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
