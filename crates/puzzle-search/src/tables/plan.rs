//! Chooses what each pruning table follows.
//!
//! A table has two sides, its rows and its columns, and each is a coordinate. The sides are filled
//! greedily with features that earlier tables lack, until the table has the size that was asked for.

use alloc::vec;
use alloc::vec::Vec;

use super::projection::{Projection, TrackedPiece};
use super::target::{Block, Target};
use crate::model::Layout;

/// Two sides that follow pieces of one block have entries in which two pieces share a place. A
/// feature may make a table at most this much larger than the states that it adds.
const MAX_WASTE: f64 = 1.4;

/// One thing that a table can know of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Feature {
    block: usize,
    kind: FeatureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FeatureKind {
    /// The orientation in every place of the block.
    Twists,
    /// Where one piece of a class is.
    Position { class: usize, member: usize },
    /// The orientation of a piece whose position the same side knows.
    Twist { class: usize, member: usize },
}

pub(super) struct Planner<'a> {
    target: &'a Target,
    /// Each feature, and how many tables have it.
    features: Vec<(Feature, usize)>,
    /// The most values that a side may have.
    side_limit: f64,
}

impl<'a> Planner<'a> {
    pub(super) fn new(target: &'a Target, side_limit: usize) -> Self {
        let side_limit = side_limit as f64;
        let of_block = |(block, pieces)| {
            feature_kinds(pieces, side_limit)
                .into_iter()
                .map(move |kind| (Feature { block, kind }, 0))
        };
        Self {
            target,
            features: target.blocks.iter().enumerate().flat_map(of_block).collect(),
            side_limit,
        }
    }

    /// Whether the tables so far have every feature.
    pub(super) fn has_used_all(&self) -> bool {
        self.features.iter().all(|&(_, uses)| uses > 0)
    }

    /// The two sides of one more table of at most `entries`, if it would have a new feature.
    pub(super) fn next_table(&mut self, entries: usize) -> Option<[Vec<Feature>; 2]> {
        let mut sides = [Vec::new(), Vec::new()];
        let mut values = [1.0; 2];
        let mut is_new = false;
        while let Some((index, side, growth)) = self.best_addition(&sides, values, entries as f64) {
            let (feature, uses) = &mut self.features[index];
            is_new |= *uses == 0;
            *uses += 1;
            sides[side].push(*feature);
            values[side] *= growth;
        }
        is_new.then_some(sides)
    }

    /// The feature to add, its side, and the factor by which that side grows.
    fn best_addition(
        &self,
        sides: &[Vec<Feature>; 2],
        values: [f64; 2],
        entries: f64,
    ) -> Option<(usize, usize, f64)> {
        let both = sides.concat();
        let smaller = usize::from(values[1] < values[0]);
        let mut choices = Vec::new();
        for (index, &(feature, uses)) in self.features.iter().enumerate() {
            for side in [smaller, 1 - smaller].into_iter().filter(|_| !both.contains(&feature)) {
                let Some(growth) = self.growth(feature, &sides[side]) else { continue };
                let waste = growth / self.growth(feature, &both).unwrap_or(growth);
                if waste <= MAX_WASTE
                    && values[side] * growth <= self.side_limit
                    && values[0] * values[1] * growth <= entries
                {
                    choices.push(((uses, waste > 1.0), (index, side, growth)));
                }
            }
        }
        choices.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, addition)| addition)
    }

    /// The factor by which `feature` multiplies the values of `others`, if it can join them.
    fn growth(&self, feature: Feature, others: &[Feature]) -> Option<f64> {
        let block = &self.target.blocks[feature.block];
        let kinds = others.iter().filter(|other| other.block == feature.block).map(|it| it.kind);
        match feature.kind {
            FeatureKind::Twists => Some(block.twist_states()),
            FeatureKind::Position { class, .. } => {
                let placed = kinds.filter_map(|kind| match kind {
                    FeatureKind::Position { class, .. } => Some(class),
                    _ => None,
                });
                let (all, alike) = placed.fold((0, 0), |(all, alike), other| {
                    (all + 1, alike + usize::from(other == class))
                });
                Some(block.places.len().saturating_sub(all).max(1) as f64 / (alike + 1) as f64)
            }
            FeatureKind::Twist { class, member } => {
                let position = FeatureKind::Position { class, member };
                kinds.clone().any(|kind| kind == position).then(|| block.classes[class].twists)
            }
        }
    }
}

fn feature_kinds(block: &Block, side_limit: f64) -> Vec<FeatureKind> {
    let has_twists = block.classes.iter().any(|class| class.twists > 1.0);
    let by_place = has_twists && block.has_twists_by_place() && block.twist_states() <= side_limit;
    let mut kinds = if by_place { vec![FeatureKind::Twists] } else { Vec::new() };
    for (class, members) in block.classes.iter().enumerate() {
        let needs_twist = members.twists > 1.0 && !by_place;
        let is_anywhere = members.allowed_places == block.places.len();
        let fills_the_rest = class + 1 == block.classes.len()
            && block.is_full()
            && block.classes.iter().all(|it| it.allowed_places == it.pieces.len());
        for member in
            (0..members.pieces.len()).filter(|_| needs_twist || !(is_anywhere || fills_the_rest))
        {
            kinds.push(FeatureKind::Position { class, member });
            kinds.extend(needs_twist.then_some(FeatureKind::Twist { class, member }));
        }
    }
    kinds
}

/// The projection that knows `features`.
pub(super) fn projection(layout: &Layout, target: &Target, features: &[Feature]) -> Projection {
    let (mut tracked, mut places) = (Vec::new(), Vec::new());
    for (index, block) in target.blocks.iter().enumerate() {
        let has = |kind| features.contains(&Feature { block: index, kind });
        if features.iter().any(|feature| feature.block == index) {
            places.extend(&block.places);
        }
        for (class, members) in block.classes.iter().enumerate() {
            for (member, &(piece, offset)) in members.pieces.iter().enumerate() {
                let is_placed = has(FeatureKind::Position { class, member });
                let is_twisted =
                    has(FeatureKind::Twists) || has(FeatureKind::Twist { class, member });
                let label = if is_placed { 1 + members.pieces[0].0 } else { 0 };
                let modulus = if is_twisted { members.modulus } else { 1 };
                tracked.extend((is_placed || is_twisted).then_some(TrackedPiece {
                    piece,
                    label,
                    modulus,
                    offset,
                }));
            }
        }
    }
    Projection::new(layout, &tracked, places)
}
