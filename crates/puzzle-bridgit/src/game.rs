use alloc::vec::Vec;
use core::fmt;

use puzzle_base::History;

use crate::spanning_trees::SpanningTrees;
use crate::strategies::classic::PairingState;
use crate::strategies::perfect;
use crate::{Board, MoveError, PositionError, Proof, Side, Size};

/// A game with undo and redo, which keeps its analysis up to date from move to move.
///
/// To analyse a position that has no history, make a game of it with `Game::from(board)`.
#[derive(Clone)]
pub struct Game {
    start: Board,
    history: History<usize>,
    board: Board,
    trees: SpanningTrees,
    pairing: PairingState,
}

impl Game {
    /// A game on the empty board, which `first` starts.
    pub fn new(size: Size, first: Side) -> Self {
        Board::new(size, first).into()
    }

    /// The game in which `moves` were played from `start`. This is quicker than playing each.
    ///
    /// # Errors
    ///
    /// With the first illegal move.
    pub fn from_moves(start: Board, moves: &[usize]) -> Result<Self, PositionError> {
        let mut board = start.clone();
        board.play_all(moves)?;
        Ok(Self::from_parts(start, moves, board))
    }

    /// As [`Game::from_moves`], for cell numbers with spaces or commas between them. `-` is no
    /// moves.
    ///
    /// # Errors
    ///
    /// With the place of the first word that is not a legal move.
    pub fn from_text(start: Board, moves: &str) -> Result<Self, PositionError> {
        let mut board = start.clone();
        let moves = board.play_text(moves)?;
        Ok(Self::from_parts(start, &moves, board))
    }

    /// This game with `undone` as the moves that can be redone. This is quicker than playing each
    /// and taking it back.
    ///
    /// # Errors
    ///
    /// With the first of them that is illegal.
    #[doc(hidden)]
    pub fn with_undone(mut self, undone: &[usize]) -> Result<Self, MoveError> {
        let mut board = self.board.clone();
        for &cell in undone {
            board.play(cell)?;
            self.history.push(cell);
        }
        for _ in undone {
            self.history.undo();
        }
        Ok(self)
    }

    fn from_parts(start: Board, moves: &[usize], board: Board) -> Self {
        let mut history = History::new();
        for &cell in moves {
            history.push(cell);
        }
        Self {
            start,
            history,
            trees: SpanningTrees::new(&board),
            pairing: PairingState::new(&board),
            board,
        }
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The position before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The moves that were played and not undone, and those that can be redone.
    pub fn history(&self) -> &History<usize> {
        &self.history
    }

    /// Claims `cell` for the side to move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The game then stays as it was.
    pub fn play(&mut self, cell: usize) -> Result<(), MoveError> {
        self.play_without_history(cell)?;
        self.history.push(cell);
        Ok(())
    }

    /// Takes back the last move, if there is one, and gives its cell.
    pub fn undo(&mut self) -> Option<usize> {
        let cell = *self.history.undo()?;
        let side = self.board.to_move().opponent();
        self.board.take_back();
        self.trees.release(cell);
        self.pairing.remove(&self.board, cell, side);
        Some(cell)
    }

    /// Plays again the move that was last taken back, if there is one, and gives its cell.
    pub fn redo(&mut self) -> Option<usize> {
        let cell = *self.history.redo()?;
        self.play_without_history(cell).ok().map(|()| cell)
    }

    fn play_without_history(&mut self, cell: usize) -> Result<(), MoveError> {
        let side = self.board.to_move();
        self.board.play(cell)?;
        self.trees.claim(cell, side);
        self.pairing.add(&self.board, cell, side);
        Ok(())
    }

    /// A copy to work on, since even a question moves the roots of the trees.
    pub(crate) fn trees(&self) -> SpanningTrees {
        self.trees.clone()
    }

    pub(crate) fn pairing(&self) -> &PairingState {
        &self.pairing
    }
}

/// Analysis. Every answer is exact, at every size.
impl Game {
    /// Who wins with best play, or has won.
    pub fn forced_winner(&self) -> Side {
        let side = self.board.to_move();
        if self.trees().wins_moving_first(side) { side } else { side.opponent() }
    }

    /// Every move after which the side to move still wins with best play, ascending.
    pub fn winning_moves(&self) -> Vec<usize> {
        if self.board.is_finished() { Vec::new() } else { self.trees().winning_moves(&self.board) }
    }

    /// The move of [`Player::Perfect`](crate::Player::Perfect), unless the game is over.
    pub fn best_move(&self) -> Option<usize> {
        perfect::best_move(&self.board, self.trees())
    }

    /// The proof that [`Game::forced_winner`] is right.
    pub fn proof(&self) -> Proof {
        let winner = self.forced_winner();
        let mut trees = self.trees();
        let first_move = (winner == self.board.to_move()).then(|| self.best_move()).flatten();
        if let Some(cell) = first_move {
            trees.claim(cell, winner);
        }
        Proof::new(winner, first_move, trees.into_disjoint_pair(winner))
    }
}

impl From<Board> for Game {
    fn from(start: Board) -> Self {
        Self::from_parts(start.clone(), &[], start)
    }
}

impl Default for Game {
    fn default() -> Self {
        Board::default().into()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.start, &self.history) == (&other.start, &other.history)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", &self.start)
            .field("history", &self.history)
            .finish_non_exhaustive()
    }
}
