//! Improves a solution until it is proved optimal or the budget ends.
//!
//! Each round runs a beam search, which lowers the best length, and then the exhaustive search,
//! which raises the lower bound. Each round is about twice as long as the one before. While it is
//! open whether joins alone sort a stack of many gaps, the joins-only search takes most of a round.

use puzzle_base::{Budget, Halt, Meter, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::beam;
use super::exhaustive::{FixedLengthSearch, ProofStatus};
use super::joins_only::JoinsOnlySearch;
use super::problem::Problem;
use super::resources::MIN_PARALLEL_NODES;
use crate::limits::MAX_PROOF_LENGTH;
use crate::simd::Kernel;
use crate::stack_pair::StackPair;
use crate::{Solution, Strategy};

/// With more gaps than this a proof seldom ends, so it gets little of a limited budget.
const LIKELY_PROOF_GAPS: usize = 110;

/// From this many gaps on, the other searches are well ahead of the exhaustive one.
const SLOW_PROOF_GAPS: usize = 76;

/// The nodes that the joins-only search gets for each that the beam search takes.
const JOINS_ONLY_SHARE: u64 = 32;

pub(super) fn improve<P: StackPair>(
    problem: &Problem<P>,
    best: &mut Solution,
    strategy: Strategy,
    meter: &Meter<'_>,
    kernel: impl Kernel,
) -> Result<(), Halt> {
    let can_prove = problem.gaps <= MAX_PROOF_LENGTH;
    let mut exhaustive = FixedLengthSearch::new(problem, best.lower_bound, kernel);
    let is_worth_joins = problem.gaps >= SLOW_PROOF_GAPS && problem.lower_bound == problem.gaps;
    let mut joins_only = is_worth_joins.then(|| JoinsOnlySearch::new(problem, kernel)).flatten();
    for round in 0.. {
        if best.is_optimal() {
            break;
        }
        meter.check()?;
        let before = meter.spent();
        run_beams(problem, best, round, meter, kernel)?;
        report(best, meter);
        let beam_nodes = meter.spent() - before + 1024;

        let end = meter.spent() + beam_nodes * JOINS_ONLY_SHARE;
        while let Some(search) = &mut joins_only
            && !best.is_optimal()
            && meter.spent() < end
        {
            if search.advance(&mut best.flips, end, meter)? {
                best.lower_bound += 1;
                exhaustive.restart(best.lower_bound);
                joins_only = None;
            }
            report(best, meter);
        }

        let share = proof_share(problem.gaps, best, strategy, joins_only.is_some(), meter.budget());
        let end = meter.spent() + beam_nodes * share / 16;
        while can_prove && !best.is_optimal() && meter.spent() < end {
            match exhaustive.advance(end, meter)? {
                ProofStatus::Undecided => {}
                ProofStatus::Solved(flips) => best.flips = flips,
                ProofStatus::Refuted => {
                    best.lower_bound += 1;
                    exhaustive.restart(best.lower_bound);
                    joins_only = None;
                }
            }
            report(best, meter);
        }
    }
    Ok(())
}

/// The nodes that the exhaustive search gets for every 16 that the beam search takes.
fn proof_share(
    gaps: usize,
    best: &Solution,
    strategy: Strategy,
    tries_joins: bool,
    budget: &Budget<'_>,
) -> u64 {
    let is_far_from_proof = gaps >= SLOW_PROOF_GAPS && best.length() > best.lower_bound + 1;
    match strategy {
        _ if gaps > LIKELY_PROOF_GAPS && budget.is_limited() => 1,
        _ if tries_joins || is_far_from_proof && budget.is_limited() => 16,
        Strategy::Search => 16,
        _ if budget.is_limited() => 512,
        _ => 2048,
    }
}

/// Runs a beam search twice as wide as the last round's: one on each thread, if it is wide enough.
fn run_beams<P: StackPair>(
    problem: &Problem<P>,
    best: &mut Solution,
    round: u32,
    meter: &Meter<'_>,
    kernel: impl Kernel,
) -> Result<(), Halt> {
    let threads = meter.budget().threads();
    let width = beam::width(problem, 4 << round.min(20), threads);
    let nodes = width as u64 * problem.gaps as u64 * problem.pair.nodes_per_flip();
    let beams = if nodes < MIN_PARALLEL_NODES { 1 } else { threads };
    let (tasks, limit) = (Tasks::new(beams), best.length());
    let shortest = SpinMutex::<_>::new(&mut best.flips);
    let job = || {
        while let Some(index) = tasks.take() {
            let seed = u64::from(round) << 32 | index as u64;
            if let Some(flips) = beam::search(problem, width, limit, seed, meter, kernel) {
                let mut shortest = shortest.lock();
                if flips.len() < shortest.len() {
                    **shortest = flips;
                }
            }
        }
    };
    if beams == 1 {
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
