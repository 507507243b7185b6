//! The name, the version and the size limit of the format.

/// The value of the field `format`, which tells a save from other JSON.
pub(super) const FORMAT: &str = "puzzles-save";

/// The version that this release writes. It reads this one and all before it.
pub const VERSION: u64 = 1;

/// The size of the largest save that is written or read: over a million turns of a cube.
pub const MAX_FILE_BYTES: usize = 4 << 20;
