//! The words in which every strategy reads a stack.
//!
//! Places and values count from 0, and the stack goes on in order past its end. The first value past
//! the end is the *plate*. A *gap* lies between two neighbours that are not consecutive, and a *run*
//! between two gaps. A *join* is a flip that removes a gap; a stack that has none is *locked*.

/// A stack that can be read by place and by value, up to one past the plate.
pub(crate) trait Layout: Copy {
    /// The value at `place`.
    fn at(self, place: usize) -> usize;

    /// Where `value` is.
    fn place_of(self, value: usize) -> usize;

    /// Whether a flip of `count`, which is at least 1, cuts the stack at a gap.
    #[inline(always)]
    fn has_gap_at(self, count: usize) -> bool {
        !consecutive(self.at(count - 1), self.at(count))
    }

    /// The flips that put the front value beside the next larger and the next smaller one, each
    /// with whether it is a join. It has no branch, since none could be predicted.
    #[inline(always)]
    fn approaches(self) -> [(usize, bool); 2] {
        let front = self.at(0);
        let approach = |target: usize| {
            let count = self.place_of(target);
            (count, (count > 0) & !consecutive(self.at(count.saturating_sub(1)), target))
        };
        [approach(front + 1), approach(front.saturating_sub(1))]
    }

    /// The joins, of which there are at most two.
    #[inline(always)]
    fn joins(self) -> impl Iterator<Item = usize> {
        self.approaches().into_iter().filter_map(|(count, joins)| joins.then_some(count))
    }

    /// How many joins there are.
    #[inline(always)]
    fn join_count(self) -> usize {
        let [(_, larger), (_, smaller)] = self.approaches();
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
        (2..=unsorted).rfind(|&flip| self.has_gap_at(flip) && self.after(flip).join_count() > 0)
    }

    /// The stack as it would be after a flip, without the work of making it.
    #[inline(always)]
    fn after(self, count: usize) -> impl Layout {
        Flipped { before: self, count }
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
struct Flipped<L> {
    before: L,
    count: usize,
}

impl<L: Layout> Layout for Flipped<L> {
    #[inline(always)]
    fn at(self, place: usize) -> usize {
        self.before.at(mirror(place, self.count))
    }

    #[inline(always)]
    fn place_of(self, value: usize) -> usize {
        mirror(self.before.place_of(value), self.count)
    }
}

/// The numbers from 1, as users see them. Finding one takes a scan.
impl Layout for &[u16] {
    fn at(self, place: usize) -> usize {
        self.get(place).map_or(place, |&number| usize::from(number) - 1)
    }

    fn place_of(self, value: usize) -> usize {
        self.iter().position(|&number| usize::from(number) == value + 1).unwrap_or(value)
    }
}

/// The gaps among the first `size` values and the plate.
pub(crate) fn gaps(stack: impl Layout, size: usize) -> usize {
    (1..=size).filter(|&count| stack.has_gap_at(count)).count()
}

/// How many of the first `size` values are left once those in place at the end are set aside.
pub(crate) fn unsorted(stack: impl Layout, size: usize) -> usize {
    (0..size).rfind(|&place| stack.at(place) != place).map_or(0, |place| place + 1)
}
