//! The order in which phase 1 is tried, and the numbers that tune it.

use super::phase1::Phase1Search;
use crate::method::Method;
use crate::search::{Defaults, Flow, Search};

const VARIANTS: u8 = 6;
/// More pre-moves, or fewer turns after them, take longer to list than their solutions are worth.
const MAX_PREMOVES: usize = 2;
const MIN_TURNS_AFTER_PREMOVES: usize = 7;
/// The longest phase 2 to try, with six faces and with five. A longer one costs more than it saves.
const PHASE2_CAPS: [usize; 2] = [11, 13];

pub(super) struct TwoPhase;

impl Method for TwoPhase {
    const NEAR: usize = 8;
    const ATTEMPT_NODES: [u64; 2] = [300_000, 600_000];
    const DEFAULTS: [Defaults; 2] =
        [Defaults { length: 20, nodes: 45_000 }, Defaults { length: 22, nodes: 150_000 }];

    fn complete_pass(search: &mut Search<'_>, length: usize) -> Flow {
        let cubies = search.enter_variant(0);
        (0..=length).try_for_each(|phase1| {
            Phase1Search::new(search, length - phase1).run(&cubies, 0, phase1)
        })
    }

    fn heuristic_pass(search: &mut Search<'_>) -> Flow {
        let phase2_cap = PHASE2_CAPS[usize::from(search.left_out().is_some())];
        let mut length = 0;
        while search.wants(length) {
            let most = length.saturating_sub(MIN_TURNS_AFTER_PREMOVES).min(MAX_PREMOVES);
            // None comes last: with a pre-move, each solution of phase 1 gives two starts.
            for premoves in (0..=most).rev() {
                for variant in 0..VARIANTS {
                    let cubies = search.enter_variant(variant);
                    Phase1Search::new(search, phase2_cap).run(
                        &cubies,
                        premoves,
                        length - premoves,
                    )?;
                }
            }
            length += 1;
        }
        Ok(())
    }
}
