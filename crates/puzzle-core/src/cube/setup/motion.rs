//! What a move does to a real cube: which layers turn, and where its stickers go.

use alloc::vec::Vec;
use core::array;

use crate::cube::{Amount, Face, Grip, Layers, Move, Moves, Size, Stickers, Turn};

/// The corners among the nine stickers of a face.
const CORNERS: [usize; 4] = [0, 2, 6, 8];

/// A move as something to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The face from which it is seen.
    pub face: Face,
    /// The layers that turn, counted from 0 at that face.
    pub layers: Vec<usize>,
    /// How far they turn clockwise: 1, 2 or -1.
    pub quarter_turns: i8,
}

impl Motion {
    /// That of `step` on a cube of `size`.
    pub fn of(step: Move, size: Size) -> Self {
        let Turn { face, amount } = step.direction();
        let layers = match step.layers() {
            Layers::Face => 0..1,
            Layers::Wide => 0..2,
            Layers::Slice => 1..size.width() - 1,
            _ => 0..size.width(),
        };
        let quarter_turns = match amount {
            Amount::Clockwise => 1,
            Amount::Half => 2,
            Amount::Counterclockwise => -1,
        };
        Self { face, layers: layers.collect(), quarter_turns }
    }

    /// The move that makes it, seen from either end and with its layers in any order.
    pub fn to_move(&self, size: Size) -> Option<Move> {
        let kinds = [Layers::Face, Layers::Whole, Layers::Wide, Layers::Slice];
        let wanted = self.normalised(size).filter(|_| !self.layers.is_empty())?;
        (kinds.into_iter().flat_map(|layers| Turn::ALL.map(|turn| Move::new(layers, turn))))
            .find(|&step| Self::of(step, size).normalised(size).as_ref() == Some(&wanted))
    }

    /// The same, seen from U, R or F. There is none if the cube lacks one of its layers.
    fn normalised(&self, size: Size) -> Option<Self> {
        let is_far = matches!(self.face, Face::D | Face::L | Face::B);
        let from_near = |&layer: &usize| {
            let from_other_end = (size.width() - 1).checked_sub(layer)?;
            Some(if is_far { from_other_end } else { layer })
        };
        let mut layers = self.layers.iter().map(from_near).collect::<Option<Vec<_>>>()?;
        layers.sort_unstable();
        let (face, sign) = if is_far { (self.face.opposite(), -1) } else { (self.face, 1) };
        Some(Self { face, layers, quarter_turns: (self.quarter_turns % 4 * sign).rem_euclid(4) })
    }
}

/// The same symbols, where `moves` take them. They need not be a cube's.
pub fn stickers_after(stickers: &Stickers, moves: &Moves) -> Stickers {
    let turns = Turn::ALL.map(Turn::sticker_permutation);
    let permutations = moves.turns().map(|turn| turns[turn.index()]);
    let mut sources: [u8; 54] = array::from_fn(|at| at as u8);
    for permutation in permutations.chain([rotation(moves.grip())]) {
        sources = permutation.map(|from| sources[usize::from(from)]);
    }
    let is_shown = |at: &usize| stickers.size() == Size::Three || CORNERS.contains(&(at % 9));
    let shown: Vec<usize> = (0..sources.len()).filter(is_shown).collect();
    let mut after = stickers.clone();
    for (index, &place) in shown.iter().enumerate() {
        let source = shown.partition_point(|&other| other < sources[place].into());
        after.set(index, stickers.symbols()[source]);
    }
    after
}

/// How `grip` moves the stickers of a 3x3x3, in the form of [`Turn::sticker_permutation`].
fn rotation(grip: Grip) -> [u8; 54] {
    let turns = Face::ALL.map(|face| Turn::new(face, Amount::Half).sticker_permutation());
    // A sticker is known by its own face, and by the faces whose turns move it.
    let name = |at: usize, grip: Grip| {
        let movers = Face::ALL.iter().filter(|&&face| usize::from(turns[face as usize][at]) != at);
        (grip.face(Face::ALL[at / 9]), movers.map(|&face| 1 << grip.face(face) as u8).sum::<u8>())
    };
    let carried: [_; 54] = array::from_fn(|at| name(at, grip));
    array::from_fn(|at| {
        let here = name(at, Grip::SAME);
        carried.iter().take_while(|&&other| other != here).count() as u8
    })
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;
    use crate::cube::{AnyCube, Input};

    #[test]
    fn stickers_follow_slices_and_rotations_on_both_sizes() {
        for (size, text) in [(Size::Three, "R M' x U2 Fw S y' D z2 E"), (Size::Two, "L x B' y D2")]
        {
            let moves = Moves::parse(text, size).unwrap();
            let after = stickers_after(&AnyCube::solved(size).stickers(), &moves);
            let scrambled = Input::from_moves(moves, size);
            let back = scrambled.grip().inverse();
            let key = Face::ALL.map(|face| back.face(face).letter());
            assert_eq!(after, scrambled.cube().stickers().with_key(key));
        }
    }

    #[test]
    fn a_motion_is_found_from_either_end() {
        let name = |face, layers: &[usize], quarter_turns, size| {
            let motion = Motion { face, layers: layers.into(), quarter_turns };
            motion.to_move(size).map(|step| step.to_string())
        };
        assert_eq!(name(Face::R, &[1], 1, Size::Three).unwrap(), "M'");
        assert_eq!(name(Face::R, &[2], -1, Size::Three).unwrap(), "L");
        assert_eq!(name(Face::R, &[1], 2, Size::Two).unwrap(), "L2");
        assert_eq!(name(Face::D, &[1, 0], 1, Size::Two).unwrap(), "y'");
        for layers in [&[0, 2][..], &[3], &[]] {
            assert_eq!(name(Face::R, layers, 1, Size::Three), None);
        }
    }
}
