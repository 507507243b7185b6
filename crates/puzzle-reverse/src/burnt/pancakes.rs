//! Flips and gaps on a slice of signed numbers. The plate is one more than the largest.

use alloc::vec::Vec;

pub(super) fn flip(stack: &mut [i16], count: usize) {
    stack[..count].reverse();
    stack[..count].iter_mut().for_each(|number| *number = -*number);
}

/// Whether there is a gap below the first `count`.
pub(super) fn is_gap(stack: &[i16], count: usize) -> bool {
    stack.get(count).copied().unwrap_or(stack.len() as i16 + 1) != stack[count - 1] + 1
}

pub(super) fn gaps(stack: &[i16]) -> usize {
    (1..=stack.len()).filter(|&count| is_gap(stack, count)).count()
}

/// The flip that removes a gap, if there is one.
pub(super) fn join(stack: &[i16]) -> Option<usize> {
    let partner = 1 - stack[0];
    let is_plate = partner == stack.len() as i16 + 1;
    if is_plate { Some(stack.len()) } else { stack.iter().position(|&number| number == partner) }
}

/// Makes every join that there is, one after the other, and gives each to `record`.
pub(super) fn join_all(stack: &mut [i16], mut record: impl FnMut(usize)) {
    while let Some(count) = join(stack) {
        flip(stack, count);
        record(count);
    }
}

/// Tells how many joins would follow a flip, without making any of them.
#[derive(Default)]
pub(super) struct Lookahead {
    /// For each size, the plate's too, its place and whether it is upside down.
    places: Vec<(usize, bool)>,
    flips: Vec<usize>,
}

impl Lookahead {
    pub(super) fn set(&mut self, stack: &[i16]) {
        self.places.resize(stack.len() + 2, (0, false));
        self.places[stack.len() + 1] = (stack.len(), false);
        for (place, &number) in stack.iter().enumerate() {
            self.places[usize::from(number.unsigned_abs())] = (place, number < 0);
        }
    }

    /// The joins in a row after the first `count` of `stack`, which was [set](Self::set), are flipped.
    pub(super) fn joins_after(&mut self, stack: &[i16], count: usize) -> usize {
        let flipped = |(place, is_over): (usize, bool), &count: &usize| {
            if place < count { (count - 1 - place, !is_over) } else { (place, is_over) }
        };
        self.flips.clear();
        self.flips.push(count);
        loop {
            let (from, is_turned) = self.flips.iter().rev().fold((0, false), flipped);
            let partner = 1 - if is_turned { -stack[from] } else { stack[from] };
            let (place, is_over) =
                self.flips.iter().fold(self.places[usize::from(partner.unsigned_abs())], flipped);
            if partner == 0 || is_over != (partner < 0) {
                return self.flips.len() - 1;
            }
            self.flips.push(place);
        }
    }
}
