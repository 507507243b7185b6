//! Which search the options call for.

use alloc::borrow::Cow;

use puzzle_cubes::general::Rules;

use super::Options;
use crate::cube::{Face, Metric, MoveSet, Size};

impl Options {
    /// These options, with moves that are five or six whole faces given as the face left out.
    pub(in crate::cube) fn normalised(&self) -> Cow<'_, Self> {
        let Some(moves) = self.moves.filter(|_| self.constraints.metric != Metric::Stm) else {
            return Cow::Borrowed(self);
        };
        let mut plain = Self { moves: None, ..self.clone() };
        for face in
            Face::ALL.into_iter().filter(|&it| moves.iter().all(|step| step.direction().face != it))
        {
            plain = plain.without(face);
        }
        let is_same =
            plain.rules().moves == self.rules().moves && !plain.constraints.is_without_several();
        if is_same { Cow::Owned(plain) } else { Cow::Borrowed(self) }
    }

    /// Whether two-phase search has these moves and this way to count them.
    pub(in crate::cube) fn has_plain_moves(&self) -> bool {
        self.constraints.metric != Metric::Stm && self.has_pocket_moves()
    }

    /// Whether the Pocket Cube's solver has them. It has no slices, so there `stm` is `htm`.
    fn has_pocket_moves(&self) -> bool {
        (self.moves, &self.costs, self.auf) == (None, &None, false)
            && !self.constraints.is_without_several()
    }

    /// Whether a cube of `size` needs the general search. They must be [normalised](Self::normalised).
    pub(in crate::cube) fn needs_general_search(&self, size: Size) -> bool {
        let is_plain =
            if size == Size::Two { self.has_pocket_moves() } else { self.has_plain_moves() };
        !is_plain || self.goal.is_some() || self.mask.is_some()
    }

    /// Whether a cube of `size` is solved by the general search, whose tables grow within the memory.
    #[doc(hidden)]
    pub fn uses_general_search(&self, size: Size) -> bool {
        self.normalised().needs_general_search(size)
    }

    /// The rules of the general search, but for the goal and the mask, which depend on the cube.
    pub(in crate::cube) fn rules(&self) -> Rules {
        Rules {
            costs: self.costs.clone(),
            auf: self.auf,
            keeps_top: self.is_for_sheet,
            ..Rules::new(&self.constraints, self.moves)
        }
    }

    /// The face turns that a solution may have.
    #[doc(hidden)]
    pub fn turns(&self) -> impl Iterator<Item = crate::cube::Turn> {
        // After a slice or a wide move, any face may be the one that is turned.
        let moves = Some(self.rules().moves)
            .filter(|moves| moves.has_only_faces())
            .unwrap_or(MoveSet::FACES);
        let auf = self.auf;
        crate::cube::Turn::ALL
            .into_iter()
            .filter(move |turn| moves.contains(turn) || (auf && turn.face == Face::U))
    }
}
