use alloc::vec::Vec;

/// The moves of a game, with undo and redo.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct History<M> {
    moves: Vec<M>,
    played: usize,
}

impl<M> History<M> {
    /// A history with no moves.
    pub const fn new() -> Self {
        Self { moves: Vec::new(), played: 0 }
    }

    /// Records a move, and forgets those that could have been redone.
    pub fn push(&mut self, played: M) {
        self.moves.truncate(self.played);
        self.moves.push(played);
        self.played += 1;
    }

    /// Steps back, and gives the move to take back.
    pub fn undo(&mut self) -> Option<&M> {
        self.played = self.played.checked_sub(1)?;
        self.moves.get(self.played)
    }

    /// Steps forward, and gives the move to make again.
    pub fn redo(&mut self) -> Option<&M> {
        let next = self.moves.get(self.played)?;
        self.played += 1;
        Some(next)
    }

    /// The moves that have not been undone, first to last.
    pub fn played(&self) -> &[M] {
        &self.moves[..self.played]
    }

    /// The moves that were taken back, in the order in which they would be redone.
    pub fn undone(&self) -> &[M] {
        &self.moves[self.played..]
    }
}

impl<M> Default for History<M> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_move_drops_the_undone_ones() {
        let mut history = History::new();
        assert_eq!(history.undo(), None);
        "abc".chars().for_each(|letter| history.push(letter));
        assert_eq!(history.undo(), Some(&'c'));
        assert_eq!(history.undo(), Some(&'b'));
        assert_eq!(history.redo(), Some(&'b'));
        assert_eq!(history.undone(), ['c']);
        history.push('d');
        assert_eq!(history.redo(), None);
        assert_eq!(history.played(), ['a', 'b', 'd']);
    }
}
