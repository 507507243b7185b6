//! What each two moves do one after the other.

use alloc::vec;
use alloc::vec::Vec;

use super::permutation::Permutation;

/// How one move relates to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MovePair {
    pub(super) commutes: bool,
    pub(super) cancels: bool,
    /// The cheapest move that does what both do.
    pub(super) product: Option<u16>,
    /// Two moves or fewer do the same, and come earlier by cost, then length, then move numbers.
    pub(super) is_redundant: bool,
}

/// Up to two moves. The order of the fields is that of preference among equal effects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ShortSequence {
    hash: u64,
    cost: u32,
    length: usize,
    moves: [usize; 2],
}

/// The pair of `first` and `second`, at `first * moves.len() + second`.
pub(super) fn analyse(
    identity: &Permutation,
    moves: &[Permutation],
    costs: &[u32],
) -> Vec<MovePair> {
    let effect = |sequence: &ShortSequence| match sequence.moves[..sequence.length] {
        [first, second] => moves[first].then(&moves[second]),
        [only] => moves[only].clone(),
        _ => identity.clone(),
    };
    let count = moves.len();
    let mut pairs = vec![MovePair::default(); count * count];
    let mut sequences =
        vec![ShortSequence { hash: hash(identity.images()), cost: 0, length: 0, moves: [0; 2] }];
    for (first, one) in moves.iter().enumerate() {
        let single = ShortSequence {
            hash: hash(one.images()),
            cost: costs[first],
            length: 1,
            moves: [first, 0],
        };
        sequences.push(single);
        for (second, other) in moves.iter().enumerate() {
            let both = || one.images().map(|point| other.image(point));
            pairs[first * count + second].commutes =
                both().eq(other.images().map(|point| one.image(point)));
            let cost = costs[first] + costs[second];
            sequences.push(ShortSequence {
                hash: hash(both()),
                cost,
                length: 2,
                moves: [first, second],
            });
        }
    }
    sequences.sort_unstable();
    for group in sequences.chunk_by(|one, next| one.hash == next.hash).filter(|it| it.len() > 1) {
        // Equal hashes prove nothing, and a pair that is wrongly dropped could lose the optimum.
        let shared = effect(&group[0]);
        let equal: Vec<_> = group.iter().filter(|sequence| effect(sequence) == shared).collect();
        let product = equal.iter().find(|sequence| sequence.length == 1);
        for (rank, sequence) in equal.iter().enumerate().filter(|(_, it)| it.length == 2) {
            let pair = &mut pairs[sequence.moves[0] * count + sequence.moves[1]];
            pair.cancels = equal[0].length == 0;
            pair.product = product.map(|single| single.moves[0] as u16);
            pair.is_redundant = rank > 0;
        }
    }
    pairs
}

fn hash(images: impl Iterator<Item = usize>) -> u64 {
    images.fold(0, |hash: u64, image| {
        (hash.rotate_left(23) ^ image as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
