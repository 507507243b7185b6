//! What a stage of the beginner's method is made of.

use alloc::format;
use alloc::string::String;
use core::iter;
use core::ops::Range;

use super::sequences::Sequence;
use crate::methods::set_up::{join, moves};
use crate::model::{Cubies, Moves};

pub(super) struct StageDefinition {
    pub(super) name: &'static str,
    pub(super) purpose: &'static str,
    /// How many pieces are still to be done, or 1 if they are done all at once.
    pub(super) left: fn(&Cubies) -> usize,
    /// Groups of cases. One is used only if no case of an earlier group can be set up.
    pub(super) cases: &'static [&'static [Case]],
}

/// Something to see, and what to do about it.
pub(super) struct Case {
    pub(super) set_up: SetUp,
    /// Whether the cube shows the case, once it is set up.
    pub(super) is_shown: fn(&Cubies) -> bool,
    /// Where the pieces to look at are then.
    pub(super) places: &'static str,
    pub(super) look: &'static str,
    pub(super) remedy: Remedy,
    /// For a sequence, it goes on from a sentence that names that.
    pub(super) why: &'static str,
}

/// What may be turned to bring a case to the front.
#[derive(Clone, Copy)]
pub(super) struct SetUp {
    pub(super) turns_cube: bool,
    pub(super) turns_top: bool,
    /// The words allow only the least turn of the top, clockwise, that shows a case.
    pub(super) takes_nearest: bool,
}

impl SetUp {
    pub(super) const NONE: Self =
        Self { turns_cube: false, turns_top: false, takes_nearest: false };
    pub(super) const CUBE: Self = Self { turns_cube: true, ..Self::NONE };
    pub(super) const TOP: Self = Self { turns_top: true, ..Self::NONE };
    pub(super) const TOP_TO_NEAREST: Self = Self { takes_nearest: true, ..Self::TOP };
    pub(super) const CUBE_AND_TOP: Self = Self { turns_cube: true, ..Self::TOP };
}

#[derive(Clone, Copy)]
pub(super) enum Remedy {
    /// So few moves that they can be followed by eye.
    Plain(&'static str),
    /// A sequence, this many times.
    Repeat(Sequence, usize),
}

impl Case {
    pub(super) fn moves(&self) -> Moves {
        match self.remedy {
            Remedy::Plain(notation) => moves(notation),
            Remedy::Repeat(sequence, times) => {
                join(iter::repeat_n(&moves(sequence.notation), times))
            }
        }
    }

    pub(super) fn sequence(&self) -> Option<&'static str> {
        if let Remedy::Repeat(sequence, _) = self.remedy { Some(sequence.name) } else { None }
    }

    /// Which sequence to do, how often, and to what end.
    pub(super) fn explanation(&self) -> String {
        let Remedy::Repeat(Sequence { name, notation }, times) = self.remedy else {
            return self.why.into();
        };
        let times = ["once", "twice", "three times", "four times", "five times"][times - 1];
        format!("Do the {name} ({notation}) {times}. {}", self.why)
    }
}

/// Whether the edge whose home is `home` is at `place`, with this flip.
pub(super) fn has_edge(cubies: &Cubies, place: usize, home: usize, flip: u8) -> bool {
    usize::from(cubies.edge(place)) == home && cubies.flip(place) == flip
}

/// Whether the corner whose home is `home` is at `place`, with this twist.
pub(super) fn has_corner(cubies: &Cubies, place: usize, home: usize, twist: u8) -> bool {
    usize::from(cubies.corner(place)) == home && cubies.twist(place) == twist
}

pub(super) fn unsolved_edges(cubies: &Cubies, places: Range<usize>) -> usize {
    places.filter(|&place| !has_edge(cubies, place, place, 0)).count()
}

/// Whether `place` has an edge that belongs in `layer`, but is not solved.
pub(super) fn has_stuck_edge(cubies: &Cubies, place: usize, layer: Range<usize>) -> bool {
    layer.contains(&cubies.edge(place).into()) && !has_edge(cubies, place, place, 0)
}
