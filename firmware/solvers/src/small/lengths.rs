//! Which lengths of each phase a pass tries.

use crate::search::Search;

/// Phases 1 and 3 are always tried up to this length, so that a near cube gets a short solution.
const SHORT_PHASE: usize = 4;

struct Tuning {
    /// The turns that a longer phase 1 or 3 leaves for the next phase. Few states need fewer.
    reserve: usize,
    /// A longer phase takes more work to find than another solution of the phase before.
    phase3_cap: usize,
    phase4_cap: usize,
}

/// With six faces, and with five.
const TUNINGS: [Tuning; 2] = [
    Tuning { reserve: 5, phase3_cap: 9, phase4_cap: 8 },
    Tuning { reserve: 6, phase3_cap: 10, phase4_cap: 12 },
];

/// The lengths that the phases may have.
#[derive(Clone, Copy)]
pub(super) enum Lengths {
    /// Any that come to at most this.
    Complete(usize),
    /// The likely ones, where phases 1 and 2 come to exactly this.
    Domino(usize),
}

impl Lengths {
    /// The least length of `phase`, counted from 0, after the path.
    pub(super) fn least(self, search: &Search<'_>, phase: usize) -> usize {
        match (self, phase) {
            (Self::Domino(domino), 1) => domino - search.path.len(),
            _ => 0,
        }
    }

    /// Whether `phase` may be as long as `length` after the path.
    pub(super) fn allow(self, search: &Search<'_>, phase: usize, length: usize) -> bool {
        let tuning = &TUNINGS[usize::from(search.left_out().is_some())];
        let total = search.path.len() + length;
        search.wants(length)
            && match (self, phase) {
                (Self::Complete(most), _) => total <= most,
                (Self::Domino(domino), 0) => {
                    length <= domino.min(SHORT_PHASE) || length + tuning.reserve <= domino
                }
                (Self::Domino(domino), 1) => total <= domino,
                (Self::Domino(_), 2) => {
                    length <= SHORT_PHASE
                        || (length <= tuning.phase3_cap && search.wants(length + tuning.reserve))
                }
                (Self::Domino(_), _) => length <= tuning.phase4_cap,
            }
    }
}
