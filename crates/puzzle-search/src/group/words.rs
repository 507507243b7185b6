//! Moves for each coset of a stabiliser chain, found by Torsten Minkwitz's method.
//!
//! Short random sequences are sifted through the chain. Each takes the place of any longer one that
//! it meets, and what is left of the two goes on to the next link.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use puzzle_base::{Activity, Halt, Meter, Progress, Rng};

use super::chain::Chain;
use crate::model::{MoveList, Permutation};

/// The points and moves that may be copied in all: some seconds of work.
const MAX_WORK: usize = 2_000_000_000;
/// The work that goes into shortening the sequences, even after every coset has one.
const MIN_WORK: usize = 50_000_000;
/// The random sequences of one round.
const SEQUENCES_PER_ROUND: usize = 500;

#[derive(Clone)]
struct Word {
    moves: Vec<usize>,
    effect: Permutation,
    /// Its products with the others of its link have not been sifted.
    is_new: bool,
}

/// For each link, its base, and for each point the shortest known word that takes that to the base.
pub(super) struct Words(Vec<(usize, BTreeMap<usize, Word>)>);

impl Words {
    /// The words of `chain`, unless they take too long to find.
    pub(super) fn new(chain: &Chain, list: &MoveList, meter: &Meter) -> Result<Option<Self>, Halt> {
        let links = chain.links.iter().filter(|link| !link.cosets.is_empty());
        let words = Self(links.map(|link| (link.base, BTreeMap::new())).collect());
        let total: usize = chain.links.iter().map(|link| link.cosets.len()).sum();
        let mut builder = Builder { words, list, max_length: 16, work: 0, cosets: 0 };
        let mut rng = Rng::from_seed(0);
        while builder.cosets < total || (total > 0 && builder.work < MIN_WORK) {
            meter.budget().report(Progress::part(
                Activity::Building,
                builder.cosets as u64,
                total as u64,
            ));
            for _ in 0..SEQUENCES_PER_ROUND {
                let drawn: Vec<_> = (0..=rng.below(8)).map(|_| rng.below(list.len())).collect();
                let mut moves = Vec::new();
                list.append(&mut moves, &drawn);
                let effect = list.apply(&chain.identity, &moves);
                builder.sift(0, Word { moves, effect, is_new: true });
            }
            for depth in 0..builder.words.0.len() {
                meter.check()?;
                builder.sift_products(depth);
                if builder.work > MAX_WORK {
                    return Ok((builder.cosets == total).then_some(builder.words));
                }
            }
            if builder.cosets < total {
                builder.max_length += builder.max_length / 4;
            }
        }
        Ok(Some(builder.words))
    }

    /// Moves that undo `member`.
    pub(super) fn undoing(&self, list: &MoveList, mut member: Permutation) -> Vec<usize> {
        let mut moves = Vec::new();
        for (base, words) in &self.0 {
            if let Some(word) = words.get(&member.image(*base)) {
                member.apply(&word.effect);
                list.append(&mut moves, &word.moves);
            }
        }
        moves
    }
}

struct Builder<'a> {
    words: Words,
    list: &'a MoveList,
    /// A longer word is dropped.
    max_length: usize,
    work: usize,
    /// How many cosets have a word.
    cosets: usize,
}

impl Builder<'_> {
    fn sift_products(&mut self, depth: usize) {
        let all: Vec<_> = self.words.0[depth].1.values().cloned().collect();
        self.words.0[depth].1.values_mut().for_each(|word| word.is_new = false);
        for (one, other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
            let fits = one.moves.len() + other.moves.len() <= self.max_length;
            if (one.is_new || other.is_new) && fits && self.work <= MAX_WORK {
                self.sift(depth, one.clone().then(other, self.list));
            }
        }
    }

    /// Sifts `word`, which keeps the bases before link `depth` fixed.
    fn sift(&mut self, depth: usize, mut word: Word) {
        let list = self.list;
        let cost = |word: &Word| list.layout().point_count() + 4 * word.moves.len() + 64;
        self.work += cost(&word);
        for (base, words) in &mut self.words.0[depth..] {
            let image = word.effect.image(*base);
            if word.moves.len() > self.max_length {
                return;
            } else if image == *base {
                continue;
            }
            self.work += cost(&word);
            let old = words.get(&image);
            let is_better = old.is_none_or(|old| word.moves.len() < old.moves.len());
            let inverse = is_better.then(|| word.inverse(list));
            let rest = old.map(|old| word.then(old, list));
            if let Some(inverse) = inverse {
                self.cosets += usize::from(words.insert(image, inverse).is_none());
            }
            let Some(rest) = rest else { return };
            word = rest;
        }
    }
}

impl Word {
    fn then(mut self, next: &Self, list: &MoveList) -> Self {
        list.append(&mut self.moves, &next.moves);
        self.effect.apply(&next.effect);
        self
    }

    fn inverse(&self, list: &MoveList) -> Self {
        Self { moves: list.inverse(&self.moves), effect: self.effect.inverse(), is_new: true }
    }
}
