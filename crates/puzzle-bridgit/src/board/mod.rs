//! A position, and the rules.

mod error;
mod notation;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::graph::{Adjacency, CellEdge, Pier, SHORES, UnionFind};
use crate::{Side, Size};
pub use error::{MoveError, PositionError};

/// A position: who holds each cell, and whose turn it is.
///
/// Its text form, which `Display` writes and `FromStr` reads, lists both sets of cells.
///
/// ```
/// use puzzle_bridgit::{Board, Side, Size};
///
/// let board = Board::from_moves(Size::default(), Side::Down, &[1, 13, 17])?;
/// assert_eq!(board.to_string(), "size=5 down=1,17 across=13 to_move=across");
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), puzzle_bridgit::PositionError>(())
/// ```
#[derive(Clone)]
pub struct Board {
    size: Size,
    to_move: Side,
    /// By cell number, so the first is unused.
    owners: Vec<Option<Side>>,
    /// For each side, the piers that its cells connect.
    connected_piers: [UnionFind; 2],
    claims: Vec<Claim>,
}

/// A cell that was taken, with what is needed to take it back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub(crate) cell: u16,
    pub(crate) side: Side,
    /// What [`UnionFind::join`] gave.
    former_root: Option<Pier>,
}

impl Claim {
    /// Whether the cell only closed a cycle, and so changed nothing for either side.
    pub(crate) fn closes_cycle(self) -> bool {
        self.former_root.is_none()
    }
}

impl Board {
    /// The empty board, with `first` to move.
    pub fn new(size: Size, first: Side) -> Self {
        Self {
            size,
            to_move: first,
            owners: vec![None; size.cell_count() + 1],
            connected_piers: Side::ALL.map(|_| UnionFind::new(size)),
            claims: Vec::new(),
        }
    }

    /// The position after `moves`, the first of which is by `first`.
    ///
    /// # Errors
    ///
    /// With the first illegal move.
    pub fn from_moves(size: Size, first: Side, moves: &[usize]) -> Result<Self, PositionError> {
        let mut board = Self::new(size, first);
        board.play_all(moves)?;
        Ok(board)
    }

    /// The position in which the sides hold these cells. One side may hold many more than the
    /// other.
    ///
    /// # Errors
    ///
    /// If a cell is off the board or is given twice.
    pub fn from_cells(
        size: Size,
        down: &[usize],
        across: &[usize],
        to_move: Side,
    ) -> Result<Self, PositionError> {
        let mut board = Self::new(size, to_move);
        for (side, cells) in [(Side::Down, down), (Side::Across, across)] {
            let set = cells.iter().try_for_each(|&cell| board.claim(cell, side));
            set.map_err(|error| PositionError::Cell { side, error, span: None })?;
        }
        Ok(board)
    }

    /// The size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// Who holds `cell`: nobody if it is empty or off the board.
    pub fn owner(&self, cell: usize) -> Option<Side> {
        self.owners.get(cell).copied().flatten()
    }

    /// The cells that `side` holds, ascending.
    pub fn cells_of(&self, side: Side) -> impl Iterator<Item = usize> {
        self.cells_with(Some(side))
    }

    /// The empty cells, ascending, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        self.cells_with(None).take(if self.is_finished() { 0 } else { usize::MAX })
    }

    /// The side whose bridge is complete.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.connected_piers(side).are_joined(SHORES))
    }

    /// Whether a bridge is complete.
    pub fn is_finished(&self) -> bool {
        self.winner().is_some()
    }

    /// The cells of the winner's shortest bridge, in order from the top or the left.
    pub fn bridge(&self) -> Option<Vec<usize>> {
        let winner = self.winner()?;
        let edge = |cell| CellEdge { cell: cell as u16, ends: self.size.ends(cell, winner) };
        let edges: Vec<_> = self.cells_of(winner).map(edge).collect();
        let [start, goal] = SHORES;
        let mut towards_goal = vec![None; self.size.pier_count()];
        Adjacency::new(self.size, &edges).breadth_first(goal, |near, cell, far| {
            let is_new = far != goal && towards_goal[usize::from(far)].is_none();
            if is_new {
                towards_goal[usize::from(far)] = Some((cell, near));
            }
            is_new
        });
        let next_from = |pier: Pier| towards_goal[usize::from(pier)];
        let path = core::iter::successors(next_from(start), |&(_, pier)| next_from(pier));
        Some(path.map(|(cell, _)| cell.into()).collect())
    }

    /// Claims `cell` for the side to move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position then stays as it was.
    pub fn play(&mut self, cell: usize) -> Result<(), MoveError> {
        if let Some(winner) = self.winner() {
            return Err(MoveError::GameOver { cell, winner });
        }
        self.claim(cell, self.to_move)?;
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    pub(crate) fn play_all(&mut self, moves: &[usize]) -> Result<(), PositionError> {
        moves.iter().zip(1..).try_for_each(|(&cell, number)| {
            self.play(cell).map_err(|error| PositionError::Move { number, error, span: None })
        })
    }

    /// Takes back the last [`Board::play`].
    pub(crate) fn take_back(&mut self) {
        let Some(Claim { cell, side, former_root }) = self.claims.pop() else { return };
        self.owners[usize::from(cell)] = None;
        self.to_move = side;
        if let Some(root) = former_root {
            self.connected_piers[side as usize].split(root);
        }
    }

    pub(crate) fn connected_piers(&self, side: Side) -> &UnionFind {
        &self.connected_piers[side as usize]
    }

    /// The cells that are held, in the order in which they were taken.
    pub(crate) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    fn claim(&mut self, cell: usize, side: Side) -> Result<(), MoveError> {
        if !self.size.cells().contains(&cell) {
            return Err(MoveError::OffBoard { cell, size: self.size });
        }
        if let Some(owner) = self.owners[cell] {
            return Err(MoveError::Taken { cell, owner });
        }
        self.owners[cell] = Some(side);
        let former_root = self.connected_piers[side as usize].join(self.size.ends(cell, side));
        self.claims.push(Claim { cell: cell as u16, side, former_root });
        Ok(())
    }

    fn cells_with(&self, owner: Option<Side>) -> impl Iterator<Item = usize> {
        (1..self.owners.len()).filter(move |&cell| self.owners[cell] == owner)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Size::default(), Side::default())
    }
}

/// The order in which the cells were taken does not count.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.to_move, &self.owners) == (other.to_move, &other.owners)
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.to_move, &self.owners).hash(state);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
