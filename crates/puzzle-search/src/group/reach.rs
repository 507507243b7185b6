//! Whether any moves take a state to a pattern.
//!
//! It looks for the permutation that undoes them, by backtracking through a stabiliser chain. That
//! chooses for one place after another where its piece comes from. With no identical pieces there
//! is one choice each time.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::chain::{Chain, Link};
use super::words::Words;
use crate::lazy::Lazy;
use crate::model::{Layout, MoveList, Pattern, Permutation, PointSet};
use crate::tables::Target;

/// The choices that the backtracking may make before it gives up.
const MAX_CHOICES: usize = 200_000;

pub(crate) enum Reach {
    Yes(Way),
    No,
    /// The puzzle is too large, or has too many identical pieces, to tell.
    Unknown,
}

/// A member of the group that takes a state to a pattern.
pub(crate) struct Way {
    group: Arc<Group>,
    inverse: Permutation,
}

struct Group {
    chain: Chain,
    /// `None` if they would be too long.
    words: Lazy<Option<Arc<Words>>>,
}

/// The chains of one list of moves.
#[derive(Default)]
pub(crate) struct Chains(SpinMutex<ByPlaces>);

/// Chains by the order of their places. `None` is one that is too large.
type ByPlaces = BTreeMap<Vec<usize>, Option<Arc<Group>>>;

impl Way {
    /// Many moves that make it, unless the puzzle is too large.
    pub(crate) fn moves(
        &self,
        moves: &MoveList,
        meter: &Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let Group { chain, words } = &*self.group;
        let made = words.get_or_make(|| Ok(Words::new(chain, moves, meter)?.map(Arc::new)))?;
        Ok(made.map(|words| words.undoing(moves, self.inverse.clone())))
    }
}

impl Chains {
    /// The nodes of a search that take about as long as making a chain. A search that ends sooner
    /// does without.
    pub(crate) fn nodes_to_check(moves: &MoveList) -> u64 {
        let layout = moves.layout();
        (4 * (layout.place_count() as u64).pow(2) * layout.point_count() as u64).max(20_000)
    }

    /// The chain with its places in their own order, unless it is too large.
    pub(crate) fn any(&self, moves: &MoveList, meter: &Meter) -> Result<Option<ChainRef>, Halt> {
        Ok(self.get(moves, (0..moves.layout().place_count()).collect(), meter)?.map(ChainRef))
    }

    pub(crate) fn reach(
        &self,
        moves: &MoveList,
        target: &Target,
        state: &Permutation,
        meter: &Meter,
    ) -> Result<Reach, Halt> {
        let (layout, mut reach) = (moves.layout(), Reach::No);
        let homes = &state.inverse();
        for pattern in target.patterns_in_range(state) {
            let Some(group) = self.get(moves, strictest_first(layout, pattern), meter)? else {
                return Ok(Reach::Unknown);
            };
            let mut search = Backtracking { layout, pattern, homes, choices_left: MAX_CHOICES };
            if let Some(inverse) = search.extend(&group.chain.links, layout.identity()) {
                return Ok(Reach::Yes(Way { group, inverse }));
            } else if search.choices_left == 0 {
                reach = Reach::Unknown;
            }
        }
        Ok(reach)
    }

    fn get(
        &self,
        moves: &MoveList,
        places: Vec<usize>,
        meter: &Meter,
    ) -> Result<Option<Arc<Group>>, Halt> {
        if let Some(known) = self.0.lock().get(&places) {
            return Ok(known.clone());
        }
        let mut chain = Some(Chain::trivial(moves.layout(), places.iter().copied()));
        for index in moves.generators() {
            chain = chain.map_or(Ok(None), |chain| chain.with(moves.get(index), meter))?;
        }
        let group = chain.map(|chain| Arc::new(Group { chain, words: Lazy::new() }));
        self.0.lock().insert(places, group.clone());
        Ok(group)
    }
}

/// A chain that [`Chains`] keeps.
pub(crate) struct ChainRef(Arc<Group>);

impl core::ops::Deref for ChainRef {
    type Target = Chain;

    fn deref(&self) -> &Chain {
        &self.0.chain
    }
}

/// The places, by how many pieces and orientations `pattern` allows in them.
fn strictest_first(layout: &Layout, pattern: &Pattern) -> Vec<usize> {
    let mut allowed = vec![0; layout.place_count()];
    for point in pattern.allowed().iter().flat_map(PointSet::iter) {
        allowed[layout.split(point).0] += 1;
    }
    let mut places: Vec<_> = (0..allowed.len()).collect();
    places.sort_by_key(|&place| allowed[place]);
    places
}

struct Backtracking<'a> {
    layout: &'a Layout,
    pattern: &'a Pattern,
    /// Takes each point to the home of what the state has there.
    homes: &'a Permutation,
    choices_left: usize,
}

impl Backtracking<'_> {
    /// A member that agrees with `chosen` on the links before `links`, and suits those too.
    fn extend(&mut self, links: &[Link], chosen: Permutation) -> Option<Permutation> {
        let (fixed, rest) =
            links.split_at(links.iter().take_while(|it| it.cosets.is_empty()).count());
        if !fixed.iter().all(|link| self.allows(chosen.image(link.base), link.base)) {
            return None;
        }
        let Some((link, rest)) = rest.split_first() else { return Some(chosen) };
        let cosets = link.cosets.iter().map(|(&point, [coset, _])| (point, Some(coset)));
        for (point, coset) in [(link.base, None)].into_iter().chain(cosets) {
            if self.allows(chosen.image(point), link.base) {
                self.choices_left = self.choices_left.checked_sub(1)?;
                let next = coset.map_or_else(|| chosen.clone(), |coset| coset.then(&chosen));
                if let Some(member) = self.extend(rest, next) {
                    return Some(member);
                }
            }
        }
        None
    }

    /// Whether what the state has at the point `from` may go to the point `to`.
    fn allows(&self, from: usize, to: usize) -> bool {
        let (piece, twist) = self.layout.split(self.homes.image(from));
        self.pattern.allowed()[piece].contains(self.layout.untwisted(to, twist))
    }
}
