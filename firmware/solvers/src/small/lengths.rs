//! Which lengths of each phase a pass tries.

use crate::search::Search;

/// Phases 1 and 3 are always tried up to this length, so that a near cube gets a short solution.
const SHORT_PHASE: usize = 4;
/// Beyond it, they leave this many turns for phases 2 and 4. Few states have a shorter one.
const PHASE2_RESERVE: usize = 5;
const PHASE4_RESERVE: usize = 5;
/// A longer phase takes more work to find than another solution of the phase before.
const PHASE3_CAP: usize = 9;
const PHASE4_CAP: usize = 8;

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
        let total = search.path.len() + length;
        search.wants(length)
            && match (self, phase) {
                (Self::Complete(most), _) => total <= most,
                (Self::Domino(domino), 0) => {
                    length <= domino.min(SHORT_PHASE) || length + PHASE2_RESERVE <= domino
                }
                (Self::Domino(domino), 1) => total <= domino,
                (Self::Domino(_), 2) => {
                    length <= SHORT_PHASE
                        || (length <= PHASE3_CAP && search.wants(length + PHASE4_RESERVE))
                }
                (Self::Domino(_), _) => length <= PHASE4_CAP,
            }
    }
}
