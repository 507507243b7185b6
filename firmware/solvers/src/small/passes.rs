//! The order in which solutions are tried: by the length of the first two phases together.

use super::enumerate::for_each_solution;
use super::lengths::Lengths;
use super::phases::{DominoReduction, EdgeOrientation, HalfTurnReduction, HalfTurns};
use crate::method::Method;
use crate::search::{Defaults, Flow, Search};

const VARIANTS: u8 = 12;

pub(super) struct FourPhase;

impl Method for FourPhase {
    const NEAR: usize = 6;
    const ATTEMPT_NODES: [u64; 2] = [200_000, 450_000];
    /// These nodes take a Cortex-M0 about 100 million instructions.
    const DEFAULTS: [Defaults; 2] = [Defaults { length: 0, nodes: 700_000 }; 2];

    fn complete_pass(search: &mut Search<'_>, length: usize) -> Flow {
        run(search, 0, Lengths::Complete(length))
    }

    fn heuristic_pass(search: &mut Search<'_>) -> Flow {
        let mut domino = 0;
        while search.wants(domino) {
            (0..VARIANTS).try_for_each(|variant| run(search, variant, Lengths::Domino(domino)))?;
            domino += 1;
        }
        Ok(())
    }
}

/// Tries each solution of each phase after each of the phase before.
fn run(search: &mut Search<'_>, variant: u8, lengths: Lengths) -> Flow {
    let cubies = search.enter_variant(variant);
    for_each_solution::<EdgeOrientation>(search, &cubies, lengths, &|search, cubies| {
        for_each_solution::<DominoReduction>(search, cubies, lengths, &|search, cubies| {
            for_each_solution::<HalfTurnReduction>(search, cubies, lengths, &|search, cubies| {
                for_each_solution::<HalfTurns>(search, cubies, lengths, &|search, _| {
                    if search.wants(0) {
                        search.accept(&[]);
                    }
                    search.check_best()
                })
            })
        })
    })
}
