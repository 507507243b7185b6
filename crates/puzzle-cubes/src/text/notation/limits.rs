/// The deepest that brackets may nest in a text of moves.
pub const MAX_NESTING: usize = 32;

/// The most moves that a text may come to, with its repeats and commutators written out.
pub const MAX_MOVES: usize = 1_000_000;
