//! Sorts the patterns of a goal into those that can share tables, and their pieces into classes.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::model::{Layout, MoveList, Pattern, Permutation, PointSet};

/// Patterns that care about the same pieces in the same way. One table serves them all.
pub(crate) struct Target {
    pub(crate) patterns: Vec<Pattern>,
    /// For each pattern, where its pieces may be if moves are ever to meet it.
    closures: Vec<Pattern>,
    pub(crate) blocks: Vec<Block>,
}

/// The classes that share some places.
pub(crate) struct Block {
    pub(crate) places: Vec<usize>,
    /// The smallest come first, since they say the most about a state.
    pub(crate) classes: Vec<Class>,
    /// The moves keep the sum of the orientations here.
    keeps_twist_sum: bool,
}

/// Pieces that no pattern tells apart.
pub(crate) struct Class {
    /// Each piece, with the twist by which its allowed points differ from those of the first.
    pub(crate) pieces: Vec<(usize, usize)>,
    /// Orientations that differ by this are the same.
    pub(crate) modulus: usize,
    /// How many different orientations moves can give a piece in one place, on average.
    pub(crate) twists: f64,
    /// How many places a pattern allows them.
    pub(crate) allowed_places: usize,
}

/// What a pattern asks of a piece that moves can disturb.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Role {
    first_of_class: usize,
    offset: usize,
    modulus: usize,
}

impl Target {
    pub(crate) fn group(moves: &MoveList, mut patterns: Vec<Pattern>) -> Vec<Self> {
        patterns.sort_unstable();
        patterns.dedup();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for pattern in patterns {
            let closure = moves.closure(&pattern);
            groups
                .entry(roles(moves.layout(), &pattern, &closure))
                .or_default()
                .push((pattern, closure));
        }
        let target = |(roles, members): (Vec<_>, Vec<_>)| {
            let (patterns, closures): (Vec<_>, Vec<_>) = members.into_iter().unzip();
            Self { blocks: blocks(moves, &roles, &patterns[0], &closures), patterns, closures }
        };
        groups.into_iter().map(target).collect()
    }

    /// The patterns for which each piece of `state`, taken alone, can get where it must.
    pub(crate) fn patterns_in_range(&self, state: &Permutation) -> impl Iterator<Item = &Pattern> {
        let both = self.patterns.iter().zip(&self.closures);
        both.filter(|(_, closure)| closure.is_met(state)).map(|(pattern, _)| pattern)
    }

    /// About how many states there are for each one that meets the target.
    pub(crate) fn states(&self) -> f64 {
        let states = self.blocks.iter().map(|block| block.arrangements() * block.twist_states());
        states.product::<f64>() / self.patterns.len() as f64
    }
}

impl Block {
    /// Whether the classes take up all the places.
    pub(crate) fn is_full(&self) -> bool {
        self.classes.iter().map(|class| class.pieces.len()).sum::<usize>() == self.places.len()
    }

    /// Whether the orientations can be followed place by place, without knowing the pieces.
    pub(crate) fn has_twists_by_place(&self) -> bool {
        self.is_full() && self.classes.iter().all(|it| it.modulus == self.classes[0].modulus)
    }

    /// About how many ways there are to put the classes in the places.
    pub(crate) fn arrangements(&self) -> f64 {
        let ranks = self.classes.iter().flat_map(|class| 1..=class.pieces.len());
        let free = (1..=self.places.len()).rev();
        free.zip(ranks).map(|(free, rank)| free as f64 / rank as f64).product()
    }

    /// About how many ways there are to orient the pieces.
    pub(crate) fn twist_states(&self) -> f64 {
        let is_last_implied = self.keeps_twist_sum && self.has_twists_by_place();
        let twists =
            self.classes.iter().flat_map(|class| class.pieces.iter().map(|_| class.twists));
        twists.skip(usize::from(is_last_implied)).product()
    }
}

fn roles(layout: &Layout, pattern: &Pattern, closure: &Pattern) -> Vec<Option<Role>> {
    let mut firsts = BTreeMap::<PointSet, usize>::new();
    let role = |(piece, (allowed, closure)): (usize, (&PointSet, &PointSet))| {
        if allowed == closure {
            return None;
        }
        let orientations = layout.points(piece).len();
        let untwisted = |by| layout.set_of(allowed.iter().map(|point| layout.untwisted(point, by)));
        let modulus =
            (1..orientations).find(|&by| untwisted(by) == *allowed).unwrap_or(orientations);
        let known =
            (0..modulus).find_map(|offset| Some((*firsts.get(&untwisted(offset))?, offset)));
        let (first_of_class, offset) = known.unwrap_or_else(|| {
            firsts.insert(allowed.clone(), piece);
            (piece, 0)
        });
        Some(Role { first_of_class, offset, modulus })
    };
    pattern.allowed().iter().zip(closure.allowed()).enumerate().map(role).collect()
}

fn blocks(
    moves: &MoveList,
    roles: &[Option<Role>],
    first: &Pattern,
    closures: &[Pattern],
) -> Vec<Block> {
    let layout = moves.layout();
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for (piece, role) in roles.iter().enumerate() {
        if let Some(Role { first_of_class, offset, modulus }) = *role {
            members.entry((first_of_class, modulus)).or_default().push((piece, offset));
        }
    }
    let mut by_places = BTreeMap::<_, Vec<_>>::new();
    for ((piece, modulus), pieces) in members {
        let points = layout.set_of(closures.iter().flat_map(|it| it.allowed()[piece].iter()));
        let places = layout.places_of(&points);
        let twists =
            (points.len() * modulus) as f64 / (places.len() * layout.points(piece).len()) as f64;
        let allowed_places = layout.places_of(&first.allowed()[piece]).len();
        by_places.entry(places).or_default().push(Class {
            pieces,
            modulus,
            twists,
            allowed_places,
        });
    }
    let block = |(places, mut classes): (Vec<usize>, Vec<Class>)| {
        classes.sort_by_key(|class| class.allowed_places);
        let keeps_twist_sum = moves.generators().all(|index| {
            let twists = places.iter().map(|&place| layout.destination(moves.get(index), place).1);
            twists.sum::<usize>() % classes[0].modulus == 0
        });
        Block { places, classes, keeps_twist_sum }
    };
    by_places.into_iter().map(block).collect()
}
