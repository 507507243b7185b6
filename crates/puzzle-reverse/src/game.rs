use puzzle_base::{History, Rng};

use crate::{FlipError, Hint, Stack, StackError};

/// One round of REVERSE.
///
/// ```
/// use puzzle_reverse::Game;
///
/// let mut game = Game::new("2 3 4 5 1 6 7 8 9".parse()?);
/// assert!(game.flip(10).is_err());
/// game.flip(4)?;
/// game.flip(5)?;
/// assert!(game.is_won());
/// assert_eq!(game.move_count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Stack,
    stack: Stack,
    history: History<usize>,
}

impl Game {
    /// A game from the stack `start`.
    pub fn new(start: Stack) -> Self {
        Self { stack: start.clone(), start, history: History::new() }
    }

    /// A game on a random stack that is not sorted.
    ///
    /// # Errors
    ///
    /// As [`Stack::random`].
    pub fn deal(size: usize, rng: &mut Rng) -> Result<Self, StackError> {
        Stack::random(size, rng).map(Self::new)
    }

    /// The game whose [`History`] holds these flips.
    ///
    /// # Errors
    ///
    /// If one of them could not have been made.
    pub fn resume(start: Stack, played: &[usize], undone: &[usize]) -> Result<Self, FlipError> {
        let mut game = Self::new(start);
        played.iter().chain(undone).try_for_each(|&count| game.flip(count))?;
        for _ in undone {
            game.undo();
        }
        Ok(game)
    }

    /// The stack that the game began with.
    pub fn start(&self) -> &Stack {
        &self.start
    }

    /// The stack as it is now.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The flips that were made and not undone, and those that can be redone.
    pub fn history(&self) -> &History<usize> {
        &self.history
    }

    /// How many flips were made and not undone.
    pub fn move_count(&self) -> usize {
        self.history.played().len()
    }

    /// Whether the stack is sorted.
    pub fn is_won(&self) -> bool {
        self.stack.is_sorted()
    }

    /// Reverses the first `count` numbers. Reversing one changes nothing, but is a move.
    ///
    /// # Errors
    ///
    /// If `count` is 0 or more than there are, or the game is won. That costs no move.
    pub fn flip(&mut self, count: usize) -> Result<(), FlipError> {
        if self.is_won() {
            return Err(FlipError::GameOver);
        }
        self.stack.flip(count)?;
        self.history.push(count);
        Ok(())
    }

    /// Takes back the last flip, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<usize> {
        self.history.undo().copied().inspect(|&count| self.stack.flip_unchecked(count))
    }

    /// Makes the flip that was last taken back, if there is one, and gives it.
    pub fn redo(&mut self) -> Option<usize> {
        self.history.redo().copied().inspect(|&count| self.stack.flip_unchecked(count))
    }

    /// The flip that the rules of thumb would make, unless the game is won.
    pub fn hint(&self) -> Option<Hint> {
        self.stack.hint()
    }
}
