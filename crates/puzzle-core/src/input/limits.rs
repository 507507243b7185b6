/// The most bytes that a line may have. A longer one is skipped without being held in memory.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The most bytes that a JSON document may have, on one line or on many.
pub const MAX_JSON_BYTES: usize = 64 << 20;
