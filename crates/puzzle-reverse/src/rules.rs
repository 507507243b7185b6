//! The two strategies that a person can follow. Each takes the count of numbers that are still
//! [`unsorted`](crate::layout::unsorted), and has no hint if that is 0.

use crate::layout::Layout;
use crate::{Hint, Reason};

/// Brings the largest misplaced number to the front, and then into its place.
#[cfg(feature = "alloc")]
pub(crate) fn algorithmic(stack: impl Layout, unsorted: usize) -> Option<Hint> {
    let largest = unsorted.checked_sub(1)?;
    let number = number(largest);
    Some(match stack.place_of(largest) {
        0 => Hint { flip: unsorted, reason: Reason::Place { number } },
        place => Hint { flip: place + 1, reason: Reason::Fetch { number } },
    })
}

/// Joins two runs, or else prepares a join, or else turns the front run round.
///
/// No rule splits a run, and a join comes at least every third flip. In a locked stack the
/// neighbour that the front number lacks is at the far end of its own run. Once the front run is
/// turned, bringing that neighbour to the front prepares a join.
pub(crate) fn heuristic(stack: impl Layout, unsorted: usize) -> Option<Hint> {
    if unsorted == 0 {
        return None;
    }
    join(stack, unsorted).or_else(|| prepare(stack, unsorted)).or_else(|| Some(turn(stack)))
}

fn join(stack: impl Layout, unsorted: usize) -> Option<Hint> {
    let promise = |&flip: &usize| (stack.after(flip).join_count(), stack.long_runs_joined(flip));
    let flip = stack.joins().max_by_key(promise)?;
    let front = number(stack.at(0));
    let reason = if stack.at(flip) == unsorted {
        Reason::Place { number: front }
    } else {
        Reason::Join { number: front, neighbour: number(stack.at(flip)) }
    };
    Some(Hint { flip, reason })
}

fn prepare(stack: impl Layout, unsorted: usize) -> Option<Hint> {
    let flip = stack.longest_unlocking_flip(unsorted)?;
    let after = stack.after(flip);
    let (front, neighbour) = (after.at(0), after.at(after.joins().next()?));
    let reason = if neighbour == unsorted {
        Reason::Fetch { number: number(front) }
    } else {
        Reason::Prepare { number: number(front), neighbour: number(neighbour) }
    };
    Some(Hint { flip, reason })
}

fn turn(stack: impl Layout) -> Hint {
    let flip = stack.front_run();
    let (first, last) = (number(stack.at(0)), number(stack.at(flip - 1)));
    Hint { flip, reason: Reason::Turn { first, last } }
}

fn number(value: usize) -> u16 {
    value as u16 + 1
}
