//! Turns a set of steps for each node of a batch into flat lists of children.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;
use puzzle_cube_algebra::tables::phase_moves::MAX_STEPS;

use super::retain::retain;

const CAPACITY: usize = 256;

/// A node's place in its batch, and one of its steps.
pub(super) type Child = [u8; 2];

/// Lists the children of a batch, as many at a time as fit.
pub(super) struct ChildList<'a> {
    /// The steps to take from each node.
    sets: &'a [u64],
    /// The first node whose children are not yet listed.
    next: usize,
    children: [Child; CAPACITY],
}

/// Room for the Bloom filter's work on one list.
pub(super) struct Probes {
    keys: [u32; CAPACITY],
    words: [u32; CAPACITY],
    bits: [u32; CAPACITY],
}

impl Probes {
    pub(super) const EMPTY: Self =
        Self { keys: [0; CAPACITY], words: [0; CAPACITY], bits: [0; CAPACITY] };
}

impl<'a> ChildList<'a> {
    #[inline(always)]
    pub(super) fn new(sets: &'a [u64]) -> Self {
        Self { sets, next: 0, children: [[0; 2]; CAPACITY] }
    }

    #[inline(always)]
    pub(super) fn is_done(&self) -> bool {
        self.next == self.sets.len()
    }

    /// The next children, in a phase of `steps` steps. It has no branch on any set.
    #[inline(always)]
    pub(super) fn list(&mut self, steps: usize) -> &[Child] {
        match steps {
            ..=24 => self.list_bytes::<3>(),
            _ => self.list_bytes::<6>(),
        }
    }

    /// Those of the next children whose `key` may be in `filter`, and the number that were tested.
    ///
    /// The keys are made node by node, so that a node's rows of the move tables are found once.
    #[inline(always)]
    pub(super) fn list_filtered<N: Copy>(
        &mut self,
        nodes: &[N],
        filter: BloomFilter<'_>,
        Probes { keys, words, bits }: &mut Probes,
        key: impl Fn(&N, usize) -> u32,
    ) -> (&[Child], usize) {
        let (mut parent, mut count) = (self.next, 0);
        while parent < self.sets.len() && count + MAX_STEPS <= CAPACITY {
            let node = nodes[parent];
            for step in set_bits(self.sets[parent]) {
                // The remainders change nothing, and spare the bounds checks.
                keys[count % CAPACITY] = key(&node, step);
                self.children[count % CAPACITY] = [parent as u8, step as u8];
                count += 1;
            }
            parent += 1;
        }
        self.next = parent;
        // Hashing in a loop of its own shortens the next one, so that more of its reads overlap.
        for index in 0..count {
            let (word, its_bits) = BloomFilter::word_and_bits(keys[index]);
            (words[index], bits[index]) = (word as u32, its_bits);
        }
        let kept = retain(
            &mut self.children[..count],
            #[inline(always)]
            |index, _| filter.has_bits(words[index % CAPACITY] as usize, bits[index % CAPACITY]),
        );
        (kept, count)
    }

    #[inline(always)]
    fn list_bytes<const BYTES: usize>(&mut self) -> &[Child] {
        let (mut parent, mut count) = (self.next, 0);
        while parent < self.sets.len() && count + 8 * BYTES <= CAPACITY {
            for (byte, &bits) in self.sets[parent].to_le_bytes()[..BYTES].iter().enumerate() {
                // All eight pairs are written, and the next byte's pairs overwrite the unused ones.
                let shift = u16::from_ne_bytes([parent as u8, 8 * byte as u8]);
                let eight = PLACES[usize::from(bits)]
                    .map(|pair| (u16::from_ne_bytes(pair) + shift).to_ne_bytes());
                self.children[count..count + 8].copy_from_slice(&eight);
                count += bits.count_ones() as usize;
            }
            parent += 1;
        }
        self.next = parent;
        &self.children[..count]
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
