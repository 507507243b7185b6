/// A seeded generator that gives the same numbers on every platform and in every release.
///
/// It is Blackman and Vigna's xoshiro256\*\*, and is not for cryptography.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng([u64; 4]);

impl Rng {
    /// The generator that `seed` names.
    pub fn from_seed(seed: u64) -> Self {
        // SplitMix64, so that neighbouring seeds give unrelated states.
        let mut counter = seed;
        Self([(); 4].map(|()| {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }))
    }

    /// A generator with 256 bits of the caller's randomness. A cube has more states than a seed.
    pub fn from_entropy(bytes: [u8; 32]) -> Self {
        let (words, _) = bytes.as_chunks();
        let state = core::array::from_fn(|index| u64::from_le_bytes(words[index]));
        // The all-zero state would give zeros for ever.
        if state == [0; 4] { Self::from_seed(0) } else { Self(state) }
    }

    /// The words whose little-endian bytes make [`Rng::from_entropy`] go on from here.
    #[doc(hidden)]
    pub fn state(&self) -> [u64; 4] {
        self.0
    }

    /// The next 64 bits.
    pub fn next_u64(&mut self) -> u64 {
        let state = &mut self.0;
        let result = state[1].wrapping_mul(5).rotate_left(7).wrapping_mul(9);
        let shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = state[3].rotate_left(45);
        result
    }

    /// A uniform number below `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // Lemire's method: the high half of a product, without the few draws that would bias it.
        let bound = (bound as u64).max(1);
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_sequences() {
        let mut rng = Rng([1, 2, 3, 4]);
        let draws = [(); 4].map(|()| rng.next_u64());
        assert_eq!(draws, [11_520, 0, 1_509_978_240, 1_215_971_899_390_074_240]);
        assert_eq!(Rng::from_seed(0).0[0], 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn shuffles_are_uniform() {
        let mut rng = Rng::from_seed(7);
        let mut counts = [0_i32; 9];
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            counts[items[0] * 3 + items[1]] += 1;
        }
        assert_eq!(counts.iter().filter(|&&count| (count - 10_000).abs() < 400).count(), 6);
    }
}
