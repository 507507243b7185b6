//! Chooses the moves of phase 2.

use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};

use crate::group::Chain;
use crate::model::MoveList;

/// The most states that either phase may have.
const MAX_PHASE_STATES: f64 = 1e14;
/// Phase 1 only puts each piece, taken alone, within reach of the subgroup. A subgroup is loose if its
/// share of such states is this many times less than the whole group's: phase 2 can seldom finish.
const MAX_LOOSENESS: f64 = 10.0;

struct Candidate {
    moves: Vec<usize>,
    is_loose: bool,
    /// It was not the smallest step, so it may have more moves than it needs.
    is_passed_over: bool,
    /// Those of the larger phase.
    states: f64,
}

/// The moves of a subgroup whose order is near the square root of `order`, the whole group's.
///
/// It grows by whichever move enlarges it least, and takes in every move that it can make.
pub(super) fn choose(
    moves: &MoveList,
    order: f64,
    meter: &Meter,
) -> Result<Option<Vec<usize>>, Halt> {
    if order > MAX_PHASE_STATES * MAX_PHASE_STATES {
        return Ok(None);
    }
    let candidate = |chain: &Chain, is_passed_over| {
        let states =
            Some(chain.order().max(order / chain.order())).filter(|&it| it < MAX_PHASE_STATES)?;
        let members: Vec<_> = moves.indices().filter(|&it| chain.contains(moves.get(it))).collect();
        let within_reach = moves.subset(&members).ok()?.arrangements() / chain.order();
        let is_loose = within_reach > MAX_LOOSENESS * moves.arrangements() / order;
        Some(Candidate { moves: members, is_loose, is_passed_over, states })
    };
    let mut chain = Chain::trivial(moves.layout(), 0..moves.layout().place_count());
    let mut candidates = Vec::new();
    while chain.order() * chain.order() < order {
        let mut smallest: Option<Chain> = None;
        for index in moves.indices().filter(|&index| !chain.contains(moves.get(index))) {
            let Some(larger) = chain.clone().with(moves.get(index), meter)? else {
                return Ok(None);
            };
            candidates.extend(candidate(&larger, true));
            if smallest.as_ref().is_none_or(|smallest| larger.order() < smallest.order()) {
                smallest = Some(larger);
            }
        }
        let Some(larger) = smallest else { break };
        chain = larger;
        candidates.extend(candidate(&chain, false));
    }
    // The bits of positive numbers are in the order of the numbers.
    let rank = |it: &Candidate| (it.is_loose, it.is_passed_over, it.states.to_bits());
    Ok(candidates.into_iter().min_by_key(rank).map(|best| best.moves))
}
