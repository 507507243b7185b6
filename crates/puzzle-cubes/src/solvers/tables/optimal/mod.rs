//! The table of optimal search: a Bloom filter of the positions that are near to solved.
//!
//! A position is first turned by one of the 48 symmetries, so that its corners are those of a
//! [class](corner_classes). The class picks a row, and the hash of its [`Key`] picks a word of 64
//! bits in that row. A position at distance `d` has set the bits of a mask for `d` in its word. The
//! mask for fewer moves has the same bits and more, so one read answers "within `d` moves?" for
//! every `d`.
//!
//! "No" is certain, and "yes" may be wrong. Nine tenths of the positions are at the table's full
//! depth and set only one to three bits, so a byte holds about half as many again as it would at
//! two bits an entry.

pub(crate) mod corner_classes;
mod key;
mod layout;
mod table;

pub(crate) use key::Key;
pub(crate) use layout::OptimalLayout;
pub(crate) use table::{Address, Entry, Masks, OptimalTable};
#[cfg(feature = "alloc")]
pub(super) use table::{OptimalLookups, PATTERNS, SIGNATURE};
