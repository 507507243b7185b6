use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use puzzle_base::Rng;

use crate::lower_bound::bound_and_components;
use crate::stack_pair::{LargeStackPair, PairSide, StackPair};
use crate::{FlipError, Hint, MAX_SIZE, StackError, rules_of_thumb, stack_view};

/// The numbers 1 to N in some order, from left to right.
///
/// ```
/// use puzzle_reverse::Stack;
///
/// let mut stack: Stack = "[30, -7, 12]".parse()?;
/// assert_eq!(stack.numbers(), [3, 1, 2]);
/// stack.flip(3)?;
/// assert_eq!(stack.to_string(), "2 1 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<i64>"))]
pub struct Stack(Vec<u16>);

impl Stack {
    /// The stack whose order is that of any distinct integers: the smallest becomes 1.
    ///
    /// # Errors
    ///
    /// If one is repeated, or there are none or more than [`MAX_SIZE`].
    pub fn from_numbers<N: Into<i128>>(
        numbers: impl IntoIterator<Item = N>,
    ) -> Result<Self, StackError> {
        let numbers: Vec<_> = numbers.into_iter().take(MAX_SIZE + 1).map(Into::into).collect();
        Self::ranked(&numbers, |_| None)
    }

    /// The numbers 1 to `size` in order.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or more than [`MAX_SIZE`].
    pub fn sorted(size: usize) -> Result<Self, StackError> {
        StackError::check_size(size)?;
        Ok(Self((1..=size as u16).collect()))
    }

    /// A uniformly random stack that is not sorted.
    ///
    /// # Errors
    ///
    /// If `size` is less than 2 or more than [`MAX_SIZE`].
    pub fn random(size: usize, rng: &mut Rng) -> Result<Self, StackError> {
        if size < 2 {
            return Err(StackError::TooSmall);
        }
        let mut stack = Self::sorted(size)?;
        while stack.is_sorted() {
            rng.shuffle(&mut stack.0);
        }
        Ok(stack)
    }

    /// Every stack of `size` numbers, in dictionary order.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or more than [`MAX_SIZE`].
    pub fn all(size: usize) -> Result<impl Iterator<Item = Self>, StackError> {
        Ok(core::iter::successors(Some(Self::sorted(size)?), Self::successor))
    }

    /// The numbers from left to right.
    pub fn numbers(&self) -> &[u16] {
        &self.0
    }

    /// How many numbers there are.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Whether the numbers are in order.
    pub fn is_sorted(&self) -> bool {
        self.0.is_sorted()
    }

    /// Reverses the first `count` numbers.
    ///
    /// # Errors
    ///
    /// If `count` is 0 or more than there are.
    pub fn flip(&mut self, count: usize) -> Result<(), FlipError> {
        FlipError::check(count, self.size())?;
        self.flip_unchecked(count);
        Ok(())
    }

    /// The stack after all of `flips`.
    ///
    /// # Errors
    ///
    /// As [`Stack::flip`].
    pub fn apply(&self, flips: &[usize]) -> Result<Self, FlipError> {
        let mut stack = self.clone();
        flips.iter().try_for_each(|&count| stack.flip(count))?;
        Ok(stack)
    }

    /// The places of 1, 2, 3 and so on. This stack's solutions, backwards, sort that one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut places = vec![0; self.size()];
        for (place, &number) in (1..).zip(&self.0) {
            places[usize::from(number) - 1] = place;
        }
        Self(places)
    }

    /// The neighbours that are not consecutive, with N + 1 after the last. A flip removes at most
    /// one.
    pub fn gaps(&self) -> usize {
        stack_view::gaps(self.numbers(), self.size())
    }

    /// No solution is shorter than this. It needs no search, and is at least [`Stack::gaps`].
    pub fn lower_bound(&self) -> usize {
        bound_and_components(&LargeStackPair::new(self.numbers()), self.size()).0
    }

    /// The flip that the rules of thumb would make, unless the stack is sorted.
    pub fn hint(&self) -> Option<Hint> {
        let pair = LargeStackPair::new(self.numbers());
        rules_of_thumb::heuristic(pair.view(PairSide::First), self.unsorted().len())
    }

    /// The numbers without those that are in place at the end, which no solution needs to move.
    pub(crate) fn unsorted(&self) -> &[u16] {
        &self.0[..stack_view::unsorted(self.numbers(), self.size())]
    }

    /// Makes a flip whose `count` is known to be valid.
    pub(crate) fn flip_unchecked(&mut self, count: usize) {
        self.0[..count].reverse();
    }

    /// Replaces each number by its rank. `span_of` locates a number in the text, for errors.
    pub(crate) fn ranked(
        numbers: &[i128],
        span_of: impl Fn(usize) -> Option<Range<usize>>,
    ) -> Result<Self, StackError> {
        StackError::check_size(numbers.len())?;
        let number_at = |place: u16| numbers[usize::from(place) - 1];
        let mut places: Vec<_> = (1..=numbers.len() as u16).collect();
        places.sort_by_key(|&place| number_at(place));
        let repeats = places.windows(2).filter(|pair| number_at(pair[0]) == number_at(pair[1]));
        if let Some(&[first, second]) = repeats.min_by_key(|pair| pair[1]) {
            let (number, first, second) = (number_at(first), first.into(), second.into());
            return Err(StackError::Repeated { number, first, second, span: span_of(second - 1) });
        }
        Ok(Self(places).inverse())
    }

    /// The stack that follows this one in [`Stack::all`].
    #[doc(hidden)]
    pub fn successor(&self) -> Option<Self> {
        let pivot = self.0.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = self.0.iter().rposition(|&number| number > self.0[pivot])?;
        let mut next = self.clone();
        next.0.swap(pivot, larger);
        next.0[pivot + 1..].reverse();
        Some(next)
    }
}

impl TryFrom<Vec<i64>> for Stack {
    type Error = StackError;

    fn try_from(numbers: Vec<i64>) -> Result<Self, StackError> {
        Self::from_numbers(numbers)
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, &self.0)
    }
}

pub(crate) fn write_spaced(f: &mut fmt::Formatter<'_>, items: &[impl fmt::Display]) -> fmt::Result {
    let Some((first, rest)) = items.split_first() else { return Ok(()) };
    write!(f, "{first}")?;
    rest.iter().try_for_each(|item| write!(f, " {item}"))
}
