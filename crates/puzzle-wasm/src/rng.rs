//! Seeds and generators. The state of an `Rng` is a `BigUint64Array`, which a draw updates.

use js_sys::BigUint64Array;
use puzzle_core::Rng;
use wasm_bindgen::prelude::*;

use crate::argument::{Argument, Integer};
use crate::error::Result;
use crate::host;

pub(crate) const SEED: Integer<'_> = Integer { what: "the seed", kind: "bad_seed" };

/// Runs `draw` on the generator that a `seed` stands for: a number, a state or nothing.
pub(crate) fn with_rng<R>(seed: &Argument, draw: impl FnOnce(&mut Rng) -> R) -> Result<R> {
    let Some(state) = seed.dyn_ref::<BigUint64Array>().filter(|state| state.length() == 4) else {
        let seed = seed.optional(|seed| SEED.read(seed))?;
        let mut rng = seed.map_or_else(|| Rng::from_entropy(host::entropy()), Rng::from_seed);
        return Ok(draw(&mut rng));
    };
    let mut bytes = [0; 32];
    for (word, number) in bytes.as_chunks_mut().0.iter_mut().zip(state.to_vec()) {
        *word = number.to_le_bytes();
    }
    let mut rng = Rng::from_entropy(bytes);
    let drawn = draw(&mut rng);
    state.copy_from(&rng.state());
    Ok(drawn)
}

#[cfg(feature = "common")]
#[wasm_bindgen(js_name = rngState)]
pub fn rng_state(seed: &Argument) -> Result<Vec<u64>> {
    with_rng(seed, |rng| rng.state().into())
}

#[cfg(feature = "common")]
#[wasm_bindgen(js_name = rngNext)]
pub fn rng_next(state: &Argument) -> Result<u64> {
    with_rng(state, Rng::next_u64)
}

#[cfg(feature = "common")]
#[wasm_bindgen(js_name = rngBelow)]
pub fn rng_below(state: &Argument, bound: &Argument) -> Result<usize> {
    let bound = Integer::named("the bound").read(bound)?;
    with_rng(state, |rng| rng.below(bound))
}

#[cfg(feature = "common")]
#[wasm_bindgen(js_name = rngResume)]
pub fn rng_resume(state: &Argument) -> Result<Vec<u64>> {
    let refusal = || crate::error::Error::new(SEED.kind, "a state has four numbers of 64 bits");
    let word = |word: Argument| match word.as_string() {
        Some(text) => text.parse().map_err(|_| refusal()),
        None => SEED.read(&word),
    };
    let words = state.items()?.map(word).collect::<Result<Vec<_>>>()?;
    Some(words).filter(|words| words.len() == 4).ok_or_else(refusal)
}
