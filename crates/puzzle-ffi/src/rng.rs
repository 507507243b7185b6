//! Randomness.

use puzzle_core::{Rng, system};

use crate::Status;
use crate::guard::guard;

/// A generator of random numbers. It is not for cryptography.
#[derive(Debug)]
pub struct puzzles_rng(pub(crate) Rng);

/// A generator with 256 bits of the system's randomness.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_rng_new(out: *mut *mut puzzles_rng) -> Status {
    guard(|| give_new!(out, puzzles_rng(system::rng(None))))
}

/// The generator that `seed` names, which is the same on every platform and in every language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_rng_from_seed(seed: u64, out: *mut *mut puzzles_rng) -> Status {
    guard(|| give_new!(out, puzzles_rng(Rng::from_seed(seed))))
}

/// Frees `rng`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_rng_free(rng: *mut puzzles_rng) {
    free!(rng);
}
