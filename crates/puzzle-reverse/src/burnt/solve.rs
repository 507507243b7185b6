use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter, Progress};

use super::pancakes::{flip, gaps};
use super::stack::BurntStack;
use super::{beam, exact};
use crate::limits::{DEFAULT_NODES, MAX_PROOF_LENGTH};
use crate::{Solution, Strategy};

/// The most numbers in all the stacks of a beam.
const MAX_BEAM_NUMBERS: usize = 1 << 22;

impl Strategy {
    /// As [`Strategy::has_default_limit`], for burnt pancakes.
    #[doc(hidden)]
    pub fn has_default_limit_for_burnt(self, stack: &BurntStack) -> bool {
        self != Self::Optimal || gaps(stack.numbers()) > MAX_PROOF_LENGTH
    }

    /// Sorts burnt pancakes. When the budget ends or is stopped, the answer is the best so far.
    ///
    /// [`Strategy::Heuristic`] wastes a flip only where that leads to the most joins, and
    /// [`Strategy::Algorithmic`] takes at most 3N flips. Neither gives reasons.
    pub fn solve_burnt(self, stack: &BurntStack, budget: Budget<'_>) -> Solution {
        let numbers = stack.numbers();
        let greedy = || beam::search(numbers, 1, &Meter::new(Budget::new())).ok();
        let flips = (self != Self::Algorithmic)
            .then(greedy)
            .flatten()
            .unwrap_or_else(|| largest_first(numbers));
        let mut best =
            Solution { flips, reasons: Vec::new(), lower_bound: gaps(numbers), nodes: 0 };
        if !matches!(self, Self::Heuristic | Self::Algorithmic) {
            let has_limit = self.has_default_limit_for_burnt(stack);
            let meter = Meter::new(if has_limit { budget.or_nodes(DEFAULT_NODES) } else { budget });
            // However the search ends, the best so far is the answer.
            let _ = improve(numbers, &mut best, &meter);
            best.nodes = meter.spent();
        }
        best
    }
}

fn largest_first(numbers: &[i16]) -> Vec<usize> {
    let (mut stack, mut flips) = (numbers.to_vec(), Vec::new());
    for size in (1..=stack.len()).rev() {
        if stack[size - 1] == size as i16 {
            continue;
        }
        let place =
            stack.iter().take_while(|number| usize::from(number.unsigned_abs()) != size).count();
        // It must be upside down on top, so that the last flip puts it right.
        let is_turned = (stack[place] > 0) == (place == 0);
        for count in
            [(place > 0).then_some(place + 1), (is_turned && size > 1).then_some(1), Some(size)]
                .into_iter()
                .flatten()
        {
            flip(&mut stack, count);
            flips.push(count);
        }
    }
    flips
}

/// Shortens `best` with ever wider beams, and raises its bound with exact searches, until they meet.
fn improve(stack: &[i16], best: &mut Solution, meter: &Meter) -> Result<(), Halt> {
    let gaps = gaps(stack);
    let (mut width, mut beam_nodes, mut next_proof_nodes) = (1, 0, 0);
    while !best.is_optimal() {
        meter.check()?;
        let (spent, can_widen) = (meter.spent(), 2 * width * stack.len() <= MAX_BEAM_NUMBERS);
        // One flip from a proof, the exact search is as likely as the beam to find a shorter solution.
        let share = if best.length() == best.lower_bound + 1 { 64 } else { 2 };
        if gaps <= MAX_PROOF_LENGTH && (!can_widen || next_proof_nodes <= share * beam_nodes) {
            match exact::search(stack, best.lower_bound - gaps, meter)? {
                Some(flips) => best.flips = flips,
                None => best.lower_bound += 1,
            }
            next_proof_nodes = (meter.spent() - spent + 1) * stack.len() as u64;
        } else if can_widen {
            width *= 2;
            let flips = beam::search(stack, width, meter)?;
            if flips.len() < best.length() {
                best.flips = flips;
            }
            beam_nodes = meter.spent() - spent;
        } else {
            break;
        }
        meter.budget().report(Progress::search(
            meter.spent(),
            Some(best.length() as u32),
            best.lower_bound as u32,
        ));
    }
    Ok(())
}
