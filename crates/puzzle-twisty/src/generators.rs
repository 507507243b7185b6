//! The moves of a search: the powers of some of a puzzle's moves.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use puzzle_base::{NameError, named};
use puzzle_search::{MAX_MOVES, MoveList, Permutation};

use crate::error::ReadError;
use crate::goal::Goal;
use crate::notation::Step;
use crate::puzzle::Puzzle;

/// A way to count moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Any power of a move counts 1.
    #[default]
    Htm,
    /// A move and its inverse count 1, and `R2` counts 2.
    Qtm,
}

impl Metric {
    /// All the metrics.
    pub const ALL: &[Self] = &[Self::Htm, Self::Qtm];

    /// `htm` or `qtm`.
    pub const fn name(self) -> &'static str {
        ["htm", "qtm"][self as usize]
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Metric {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        named(text, Self::ALL, Self::name).ok_or(NameError::new("a metric", "htm or qtm"))
    }
}

/// The moves that `text` names, or else all of the puzzle's but its rotations.
pub(crate) fn choose(puzzle: &Puzzle, text: Option<&str>) -> Result<Vec<Step>, ReadError> {
    let Some(text) = text else {
        let turns = puzzle.0.moves.iter().enumerate().filter(|(_, it)| !it.is_rotation);
        return Ok(turns.map(|(index, _)| Step { index, amount: 1 }).collect());
    };
    let steps = puzzle.parse(&text.replace([',', '<', '>', '⟨', '⟩'], " "))?;
    if steps.is_empty() {
        return Err(ReadError::in_moves(
            "unknown_move",
            "the list of moves is empty",
            0..text.chars().count(),
        ));
    }
    Ok(steps)
}

/// The powers of `generators` up to `max_power` either way, and what each is called.
///
/// Of several that do the same, the first of the cheapest is kept.
pub(crate) fn powers(
    puzzle: &Puzzle,
    goal: &Goal,
    generators: &[Step],
    metric: Metric,
    max_power: usize,
) -> Result<(MoveList, Vec<Step>), ReadError> {
    let (mut indices, mut moves, mut steps) =
        (BTreeMap::new(), Vec::<(Permutation, u32)>::new(), Vec::new());
    for generator in generators {
        let generator = Step { amount: generator.amount.abs(), ..*generator };
        for (power, effect) in cycle(&goal.visible(&puzzle.effect(generator)), max_power) {
            let cost = if metric == Metric::Qtm { power.unsigned_abs() } else { 1 };
            let step = Step { amount: power * generator.amount, ..generator };
            match indices.entry(effect.clone()) {
                Entry::Vacant(entry) => {
                    entry.insert(moves.len());
                    moves.push((effect, cost));
                    steps.push(step);
                }
                Entry::Occupied(entry) => {
                    let index = *entry.get();
                    // A move's own name is better than a power of another.
                    if (cost, step.amount.abs()) < (moves[index].1, steps[index].amount.abs()) {
                        (moves[index].1, steps[index]) = (cost, step);
                    }
                }
            }
        }
        if moves.len() > MAX_MOVES {
            let fault = format_args!(
                "the moves have more than {MAX_MOVES} powers: name fewer, or count in qtm"
            );
            return Err(ReadError::definition(fault));
        }
    }
    Ok((MoveList::new(&puzzle.0.layout, moves).map_err(ReadError::definition)?, steps))
}

/// The powers of `effect` in the order `R R2 R'`, each by its least exponent, up to `max_power`.
fn cycle(effect: &Permutation, max_power: usize) -> Vec<(i32, Permutation)> {
    let (mut forward, mut backward) = (Vec::<(i32, Permutation)>::new(), Vec::new());
    let mut power = effect.clone();
    for exponent in 1..=max_power as i32 {
        if power.is_identity() || backward.last().is_some_and(|(_, last)| *last == power) {
            break;
        }
        let (inverse, next) = (power.inverse(), power.then(effect));
        let is_own_inverse = inverse == power;
        forward.push((exponent, power));
        if is_own_inverse {
            break;
        }
        backward.push((-exponent, inverse));
        power = next;
    }
    forward.into_iter().chain(backward.into_iter().rev()).collect()
}
