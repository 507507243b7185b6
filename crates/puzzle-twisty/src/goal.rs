//! A target state as a goal of the search, and other states as seen from it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use puzzle_search::{Pattern, Permutation};

use crate::error::ReadError;
use crate::pieces::{self, Slot};
use crate::puzzle::Puzzle;
use crate::state::State;

/// The search takes the pieces of the target for being at home and untwisted.
pub(crate) struct Goal {
    puzzle: Puzzle,
    target: Vec<Slot>,
    /// The places of the target's pieces, by their orbit and number.
    places: BTreeMap<(usize, usize), Vec<usize>>,
}

impl Goal {
    pub(crate) fn new(puzzle: &Puzzle, target: &[Slot]) -> Self {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (orbit, (_, range)) in puzzle.pieces().orbits().enumerate() {
            range.for_each(|place| {
                places.entry((orbit, target[place].piece)).or_default().push(place);
            });
        }
        Self { puzzle: puzzle.clone(), target: target.into(), places }
    }

    /// Each piece may be wherever the target has an identical one, turned as that one is.
    pub(crate) fn pattern(&self) -> Pattern {
        self.puzzle.0.layout.pattern(|piece, place, twist| {
            let (own, wanted) = (self.target[piece], self.target[place]);
            wanted == Slot { orientation: (own.orientation + twist) % own.modulus, ..own }
        })
    }

    /// `effect`, less its twists in the orbits where the target ignores them all.
    ///
    /// They would only make the group larger. The centres of a cube are such an orbit.
    pub(crate) fn visible(&self, effect: &Permutation) -> Permutation {
        let layout = &self.puzzle.0.layout;
        let mut sources = alloc::vec![(0, 0); self.target.len()];
        for (_, places) in self.puzzle.pieces().orbits() {
            let matters = self.target[places.clone()].iter().any(|slot| slot.modulus > 1);
            for place in places {
                let (to, twist) = layout.destination(effect, place);
                sources[to] = (place, if matters { twist } else { 0 });
            }
        }
        layout.permutation(|place| sources[place]).expect("the places are those of `effect`")
    }

    /// The permutation that takes the target to `state`.
    ///
    /// A target with other pieces than the solved state is a mask: it says what the piece that is at
    /// home in each place is to count as.
    pub(crate) fn locate(&self, state: &State) -> Result<Permutation, ReadError> {
        let layout = &self.puzzle.0.layout;
        self.matching(&state.slots).or_else(|error| {
            let solved = &self.puzzle.0.solved;
            let scramble = state.scramble.as_ref().map(|(_, effect)| Ok(effect.clone()));
            let effect = scramble
                .unwrap_or_else(|| Self::new(&self.puzzle, solved).distinct_matching(&state.slots));
            self.matching(&pieces::moved(layout, &self.target, &effect.map_err(|_| error)?))
        })
    }

    /// As [`Goal::matching`], if there is only one way to match.
    fn distinct_matching(&self, slots: &[Slot]) -> Result<Permutation, ReadError> {
        if self.places.len() < self.target.len() {
            return Err(ReadError::state("some pieces are identical"));
        }
        self.matching(slots)
    }

    /// Gives each piece of `slots` an identical one of the target as its home.
    fn matching(&self, slots: &[Slot]) -> Result<Permutation, ReadError> {
        let (mut is_taken, mut sources) =
            (alloc::vec![false; slots.len()], alloc::vec![None; slots.len()]);
        // A piece whose twist is known may stand for one whose twist is ignored, so those go last.
        for needs_same_modulus in [true, false] {
            for (orbit, (name, range)) in self.puzzle.pieces().orbits().enumerate() {
                for place in range.clone() {
                    let (slot, None) = (slots[place], sources[place]) else { continue };
                    let suits = |&&home: &&usize| {
                        let modulus = self.target[home].modulus;
                        !is_taken[home]
                            && (slot.modulus == modulus
                                || (!needs_same_modulus && slot.modulus.is_multiple_of(modulus)))
                    };
                    match self
                        .places
                        .get(&(orbit, slot.piece))
                        .and_then(|homes| homes.iter().find(suits))
                    {
                        Some(&home) => {
                            let Slot { orientation, modulus, .. } = self.target[home];
                            is_taken[home] = true;
                            sources[place] =
                                Some((home, (slot.orientation + modulus - orientation) % modulus));
                        }
                        None if needs_same_modulus => {}
                        None => {
                            return Err(ReadError::state(format_args!(
                                "the state to solve to has no piece like the one that this state has at \
                                 place {} of {}, counted from 1",
                                place - range.start + 1,
                                ReadError::quote(name)
                            )));
                        }
                    }
                }
            }
        }
        self.puzzle
            .0
            .layout
            .permutation(|place| sources[place].unwrap_or((place, 0)))
            .map_err(ReadError::state)
    }
}
