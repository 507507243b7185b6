//! Turns a set of steps for each node of a batch into one flat list, without a branch on any set.

use puzzle_cube_algebra::tables::phase_moves::MAX_STEPS;

/// Pairs of a node's place in its batch and one of its steps.
pub(super) struct ChildList<const BATCH: usize>([[[u8; 2]; MAX_STEPS]; BATCH]);

impl<const BATCH: usize> ChildList<BATCH> {
    pub(super) const EMPTY: Self = Self([[[0; 2]; MAX_STEPS]; BATCH]);

    /// Lists what `choose` gives for each of `nodes`, out of `steps` steps.
    #[inline(always)]
    pub(super) fn list<N>(
        &mut self,
        steps: usize,
        nodes: &[N],
        choose: impl Fn(&N) -> u64,
    ) -> &mut [[u8; 2]] {
        match steps {
            ..=24 => self.list_bytes::<3, N>(nodes, choose),
            _ => self.list_bytes::<6, N>(nodes, choose),
        }
    }

    #[inline(always)]
    fn list_bytes<const BYTES: usize, N>(
        &mut self,
        nodes: &[N],
        choose: impl Fn(&N) -> u64,
    ) -> &mut [[u8; 2]] {
        let pairs = self.0.as_flattened_mut();
        let mut count = 0;
        for (parent, node) in nodes.iter().enumerate() {
            let set = choose(node).to_le_bytes();
            for (byte, &bits) in set[..BYTES].iter().enumerate() {
                // All eight pairs are written, and the next byte's pairs overwrite the unused ones.
                let shift = u16::from_ne_bytes([parent as u8, 8 * byte as u8]);
                let eight = PLACES[usize::from(bits)]
                    .map(|pair| (u16::from_ne_bytes(pair) + shift).to_ne_bytes());
                pairs[count..count + 8].copy_from_slice(&eight);
                count += bits.count_ones() as usize;
            }
        }
        &mut pairs[..count]
    }
}

/// For each byte, the places of its set bits, as pairs for the first node.
static PLACES: [[[u8; 2]; 8]; 256] = {
    let mut places = [[[0; 2]; 8]; 256];
    let mut byte = 0;
    while byte < places.len() {
        let (mut rest, mut count) = (byte, 0);
        while rest != 0 {
            places[byte][count][1] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            count += 1;
        }
        byte += 1;
    }
    places
};
