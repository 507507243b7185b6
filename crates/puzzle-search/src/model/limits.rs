/// The most pieces in one orbit.
pub const MAX_ORBIT_PIECES: usize = 256;

/// The most ways for a piece to sit in one place.
pub const MAX_ORIENTATIONS: usize = 128;

/// The most that the pieces times the orientations of all orbits may add up to.
pub const MAX_POINTS: usize = 8192;

/// The most moves. Each power of a move is a move.
pub const MAX_MOVES: usize = 512;

/// The most that a move may cost.
pub const MAX_COST: u32 = 1_000_000;
