use crate::{FlipError, Hint, StackError, rules_of_thumb, stack_view};

/// A stack in the caller's own memory, for programs with no heap.
///
/// ```
/// let mut numbers = [3, 1, 4, 2];
/// let mut stack = puzzle_reverse::InPlace::new(&mut numbers)?;
/// while let Some(hint) = stack.hint() {
///     stack.flip(hint.flip())?;
/// }
/// assert_eq!(numbers, [1, 2, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct InPlace<'a>(&'a mut [u16]);

impl<'a> InPlace<'a> {
    /// Plays on `numbers`.
    ///
    /// # Errors
    ///
    /// Unless they are 1 to N in some order, for an N up to [`MAX_SIZE`](crate::MAX_SIZE).
    pub fn new(numbers: &'a mut [u16]) -> Result<Self, StackError> {
        let size = numbers.len();
        StackError::check_size(size)?;
        for (place, &number) in (1..).zip(&*numbers) {
            if !(1..=size).contains(&usize::from(number)) {
                return Err(StackError::OutOfRange { number, place, size });
            }
            if let Some(index) = numbers[..place - 1].iter().position(|&other| other == number) {
                let (number, first) = (number.into(), index + 1);
                return Err(StackError::Repeated { number, first, second: place, span: None });
            }
        }
        Ok(Self(numbers))
    }

    /// The numbers from left to right.
    pub fn numbers(&self) -> &[u16] {
        self.0
    }

    /// Whether the numbers are in order.
    pub fn is_sorted(&self) -> bool {
        self.0.is_sorted()
    }

    /// The neighbours that are not consecutive, with N + 1 after the last. A flip removes at most
    /// one.
    pub fn gaps(&self) -> usize {
        stack_view::gaps(self.numbers(), self.0.len())
    }

    /// Reverses the first `count` numbers.
    ///
    /// # Errors
    ///
    /// If `count` is 0 or more than there are.
    pub fn flip(&mut self, count: usize) -> Result<(), FlipError> {
        FlipError::check(count, self.0.len())?;
        self.0[..count].reverse();
        Ok(())
    }

    /// The flip that the rules of thumb would make, unless the stack is sorted.
    pub fn hint(&self) -> Option<Hint> {
        rules_of_thumb::heuristic(
            self.numbers(),
            stack_view::unsorted(self.numbers(), self.0.len()),
        )
    }
}
