/// The most numbers that a stack can hold.
pub const MAX_SIZE: usize = 10_000;

/// How many numbers the classic game deals.
pub const DEFAULT_SIZE: usize = 9;

/// The most digits that can be written without spaces, as in `987654321`.
pub const MAX_DIGITS: usize = 9;

/// The nodes that a search spends if its budget has no limit: about a second on a desktop core.
#[cfg(feature = "alloc")]
pub const DEFAULT_NODES: u64 = 100_000_000;

/// A stack with more gaps than this is proved optimal only by meeting its first lower bound.
#[cfg(feature = "alloc")]
pub const MAX_PROOF_LENGTH: usize = 500;
