/// The most solutions that one search gives.
pub const MAX_COUNT: usize = 10_000;

/// The greatest length that is searched. No shortest solution comes near it.
pub const MAX_LENGTH: usize = 60;

/// The nodes that one search may use when its budget has no limit.
pub const DEFAULT_NODES: u64 = puzzle_search::DEFAULT_NODES;
