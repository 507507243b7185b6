use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, Rng, named};

use super::case::Case;
use super::names::{CORNER_FAMILIES, OLL, PLL};
use crate::methods::set_up::moves;
use crate::model::{Amount, Cube, Face, PieceSet, Turn};
use crate::solvers::goals::Goal;
use crate::text::Stickers;

/// A step of a solve that is learnt case by case. The last layer is the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaseSet {
    /// The 21 ways to permute a last layer that is oriented.
    Pll,
    /// The 57 ways to orient the last layer.
    Oll,
    /// The 41 ways to solve the last pair of the first two layers, at the front right.
    F2l,
    /// The 42 ways to solve the last layer's corners, when its edges are oriented and must stay so.
    Coll,
    /// The 493 ways to solve a last layer whose edges are oriented.
    Zbll,
}

impl CaseSet {
    /// All the sets.
    pub const ALL: &[Self] = &[Self::Pll, Self::Oll, Self::F2l, Self::Coll, Self::Zbll];

    /// `pll`, `oll`, `f2l`, `coll` or `zbll`.
    pub const fn name(self) -> &'static str {
        ["pll", "oll", "f2l", "coll", "zbll"][self as usize]
    }

    /// What an algorithm must achieve, but for a turn of the top. `None` is the whole cube.
    pub fn goal(self) -> Option<Goal> {
        let top = PieceSet::layer(Face::U);
        match self {
            Self::Pll | Self::Zbll => None,
            Self::Oll => Some(Goal::pieces(!top, top)),
            Self::F2l => Some(Goal::pieces(!top, PieceSet::NONE)),
            Self::Coll => Some(Goal::pieces(!top | PieceSet::CORNERS, top)),
        }
    }

    /// Every case but the solved one.
    pub fn cases(self) -> Vec<Case> {
        let case = |(name, cube)| Case { set: self, name, cube };
        let numbered =
            |prefix: &'static str| move |(number, cube)| (format!("{prefix} {number}"), cube);
        let named: Vec<(String, Cube)> = match self {
            Self::Pll => PLL.iter().map(|&(name, alg)| (name.into(), solved_by(alg))).collect(),
            Self::Oll => (1..).zip(OLL.map(solved_by)).map(numbered("OLL")).collect(),
            Self::F2l => {
                (1..).zip(self.generate(&["U", "R U R'", "F' U F"])).map(numbered("F2L")).collect()
            }
            Self::Coll | Self::Zbll => {
                let cubes = self.generate(&["U", "R U R' U R U2 R'", PLL[0].1]);
                let shapes: Vec<_> = cubes.iter().map(|&cube| Self::Oll.key(cube)).collect();
                let families =
                    CORNER_FAMILIES.map(|(name, number)| (name, solved_by(OLL[number - 1])));
                let family = |(name, example)| {
                    let shape = Self::Oll.key(example);
                    let members = cubes.iter().zip(&shapes).filter(|(_, own)| **own == shape);
                    // Each is turned to show its corners as the family's example does.
                    let looks_alike =
                        |cube: &Cube| Self::Oll.visible(*cube) == Self::Oll.visible(example);
                    let turned = members.filter_map(|(&cube, _)| {
                        turns_of_top().map(|it| cube.then(it)).find(looks_alike)
                    });
                    (1..).zip(turned).map(numbered(name)).collect::<Vec<_>>()
                };
                families.into_iter().chain([("O", Cube::SOLVED)]).flat_map(family).collect()
            }
        };
        named.into_iter().map(case).collect()
    }

    /// A uniformly random cube among those that show a case of this set.
    pub fn random_cube(self, rng: &mut Rng) -> Cube {
        let top = PieceSet::layer(Face::U);
        let slot = PieceSet::layer(Face::F) & PieceSet::layer(Face::R);
        let (pieces, oriented) = match self {
            Self::Pll => (top, top),
            Self::Oll => (top, PieceSet::NONE),
            Self::F2l => (top | slot, PieceSet::NONE),
            Self::Coll | Self::Zbll => (top, PieceSet::EDGES),
        };
        let (is_ready, solved) = (Goal::pieces(PieceSet::NONE, oriented), self.key(Cube::SOLVED));
        loop {
            let cube = pieces.random_cube(rng);
            if is_ready.is_met(cube) && self.key(cube) != solved {
                return cube;
            }
        }
    }

    /// The stickers of `cube`, with those that tell no case from another unknown.
    pub(super) fn visible(self, cube: Cube) -> Stickers {
        let mut stickers = cube.stickers();
        for piece in PieceSet::layer(Face::U).iter() {
            let (place, orientation) = piece.locate(&cube.0);
            let is_hidden = |sticker: &crate::model::Sticker| match self {
                Self::Pll | Self::Zbll => false,
                Self::Oll => sticker.colour() != Face::U,
                Self::F2l => true,
                Self::Coll => sticker.colour() != Face::U && piece.is_edge(),
            };
            for sticker in piece.stickers(place, orientation).filter(is_hidden) {
                stickers.set(sticker.at.into(), Stickers::UNKNOWN);
            }
        }
        stickers
    }

    /// The same for two cubes exactly when they show one case.
    fn key(self, cube: Cube) -> Vec<char> {
        let turned = turns_of_top()
            .flat_map(|before| turns_of_top().map(move |after| before.then(cube).then(after)));
        turned.map(|cube| self.visible(cube).symbols().to_vec()).min().unwrap_or_default()
    }

    /// A cube for each unsolved case that `generators` make, those that take the fewest first.
    fn generate(self, generators: &[&str]) -> Vec<Cube> {
        let generators: Vec<_> = generators.iter().map(|alg| solved_by(alg)).collect();
        let (mut cubes, mut done) = (vec![Cube::SOLVED], 0);
        let mut seen = BTreeSet::from([self.key(Cube::SOLVED)]);
        while let Some(&cube) = cubes.get(done) {
            let next = turns_of_top()
                .flat_map(|turn| generators.iter().map(move |&it| cube.then(turn).then(it)));
            cubes.extend(next.filter(|&next| seen.insert(self.key(next))));
            done += 1;
        }
        cubes.split_off(1)
    }
}

fn turns_of_top() -> impl Iterator<Item = Cube> {
    let turned = Amount::ALL.map(|amount| Cube::SOLVED.turn(Turn::new(Face::U, amount)));
    [Cube::SOLVED].into_iter().chain(turned)
}

fn solved_by(algorithm: &str) -> Cube {
    Cube::SOLVED.apply(moves(algorithm).turns()).inverse()
}

impl fmt::Display for CaseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for CaseSet {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        named(text, Self::ALL, Self::name)
            .ok_or(NameError::new("a set of cases", "pll, oll, f2l, coll or zbll"))
    }
}
