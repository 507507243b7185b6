//! Read access to a stack however it is stored, and the terms that every strategy uses.
//!
//! - *Places* and *values* count from 0, and the stack continues in order past its end.
//! - The *plate* is the first value past the end.
//! - A *gap* lies between two neighbours that are not consecutive.
//! - A *run* is the values between two gaps. It is *long* if it has more than one.
//! - A *join* is a flip that removes a gap, and so joins two runs.
//! - A stack is *locked* if it has no join.

/// A stack that can be read by place and by value, up to one past the plate.
pub(crate) trait StackView: Copy {
    /// The value at `place`.
    fn value_at(self, place: usize) -> usize;

    /// Where `value` is.
    fn place_of(self, value: usize) -> usize;

    /// Whether a flip of `count`, which is at least 1, cuts the stack at a gap.
    #[inline(always)]
    fn has_gap_at(self, count: usize) -> bool {
        !consecutive(self.value_at(count - 1), self.value_at(count))
    }

    /// The flips that put the front value beside the next larger and the next smaller one, each
    /// with whether it is a join. It has no branch, since none could be predicted.
    #[inline(always)]
    fn candidate_joins(self) -> [(usize, bool); 2] {
        let front = self.value_at(0);
        let candidate = |target: usize| {
            let count = self.place_of(target);
            (count, (count > 0) & !consecutive(self.value_at(count.saturating_sub(1)), target))
        };
        [candidate(front + 1), candidate(front.saturating_sub(1))]
    }

    /// The joins, of which there are at most two.
    #[inline(always)]
    fn joins(self) -> impl Iterator<Item = usize> {
        self.candidate_joins().into_iter().filter_map(|(count, joins)| joins.then_some(count))
    }

    /// How many joins there are.
    #[inline(always)]
    fn join_count(self) -> usize {
        let [(_, larger), (_, smaller)] = self.candidate_joins();
        usize::from(larger) + usize::from(smaller)
    }

    /// How many of the two runs that a join unites are longer than one number.
    #[inline(always)]
    fn long_runs_joined(self, join: usize) -> usize {
        usize::from(!self.has_gap_at(1)) + usize::from(!self.has_gap_at(join + 1))
    }

    /// The length of the front run, in a stack that is not sorted.
    fn front_run(self) -> usize {
        let mut length = 1;
        while !self.has_gap_at(length) {
            length += 1;
        }
        length
    }

    /// The longest flip of a locked stack that splits no run, and after which there is a join.
    fn longest_unlocking_flip(self, unsorted: usize) -> Option<usize> {
        (2..=unsorted)
            .rfind(|&flip| self.has_gap_at(flip) && self.after_flip(flip).join_count() > 0)
    }

    /// The stack as it would be after a flip, without the work of making it.
    #[inline(always)]
    fn after_flip(self, count: usize) -> impl StackView {
        FlippedView { before: self, count }
    }
}

#[inline(always)]
pub(crate) fn consecutive(one: usize, other: usize) -> bool {
    one.abs_diff(other) == 1
}

/// Where a flip of `count` sends `place`.
#[inline(always)]
fn mirror(place: usize, count: usize) -> usize {
    core::hint::select_unpredictable(place < count, count.wrapping_sub(place + 1), place)
}

#[derive(Clone, Copy)]
struct FlippedView<S> {
    before: S,
    count: usize,
}

impl<S: StackView> StackView for FlippedView<S> {
    #[inline(always)]
    fn value_at(self, place: usize) -> usize {
        self.before.value_at(mirror(place, self.count))
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        mirror(self.before.place_of(value), self.count)
    }
}

/// Numbers counted from 1, as users see them. `place_of` takes a scan.
impl StackView for &[u16] {
    fn value_at(self, place: usize) -> usize {
        self.get(place).map_or(place, |&number| usize::from(number) - 1)
    }

    fn place_of(self, value: usize) -> usize {
        self.iter().position(|&number| usize::from(number) == value + 1).unwrap_or(value)
    }
}

/// The gaps among the first `size` values and the plate.
pub(crate) fn gaps(stack: impl StackView, size: usize) -> usize {
    (1..=size).filter(|&count| stack.has_gap_at(count)).count()
}

/// How many of the first `size` values are left once those in place at the end are set aside.
pub(crate) fn unsorted(stack: impl StackView, size: usize) -> usize {
    (0..size).rfind(|&place| stack.value_at(place) != place).map_or(0, |place| place + 1)
}
