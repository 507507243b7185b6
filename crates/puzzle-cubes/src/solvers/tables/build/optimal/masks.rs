use puzzle_base::Rng;
use puzzle_cube_algebra::tables::memory::LeUint;

use crate::solvers::tables::optimal::{Masks, OptimalLayout, PATTERNS};

/// Gives each pattern a random order of the 64 bits. Its mask for a distance is the first few.
pub(super) fn fill(layout: OptimalLayout, masks: &mut [Masks]) {
    let mut rng = Rng::from_seed(0);
    // In quarter turns, odd and even distances have unrelated orders. So a coset that is near with
    // one parity does not pass for the other.
    let parities = layout.half_turn();
    for pattern in 0..PATTERNS {
        for parity in 0..parities {
            let mut order: [u32; 64] = core::array::from_fn(|bit| bit as u32);
            rng.shuffle(&mut order);
            for moves in (parity..masks.len()).step_by(parities) {
                let bits = order[..layout.bits(moves)].iter().fold(0, |bits, bit| bits | 1 << bit);
                masks[moves][pattern] = LeUint::new(bits);
            }
        }
    }
}
