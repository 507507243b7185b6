use puzzle_cube_algebra::tuning::Tuning;

use crate::model::{Face, Metric};

/// The nodes that a search may take when its budget has no limit: a few seconds' worth.
pub const DEFAULT_NODES: u64 = 1 << 29;

/// A cube this close to solved gets a shortest solution, unless a small budget runs out first.
pub const ALWAYS_SHORTEST: usize = 8;

/// The length at which a search with no limits ends.
pub fn default_length(metric: Metric, without: Option<Face>) -> usize {
    let [six_faces, five_faces] = Tuning::new(metric).default_lengths;
    if without.is_some() { five_faces } else { six_faces }
}

/// The most steps that a packed path holds: the longest phase 1, and the deepest proof without
/// an optimal table.
pub(super) const MAX_DEPTH: usize = 20;
