//! A game of Bridg-It, its analysis and its players.

use puzzle_core::Control;
use puzzle_core::bridgit::{self, Blunder, Player, Side};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::arguments::{BoardSizeArgument, CELL, LISTED_CELL, replay};
use super::board::{Board, read_board};
use super::side::side_object;
use crate::arguments::Parsed;
use crate::errors::OrRaise;
use crate::long_call::{LongCall, RunOn};
use crate::mutex::Locked;
use crate::pickle::{Reduction, ResumeArguments, reduce_to_method};
use crate::pyo3_helpers::Object;
use crate::rng::Rng;

/// A game with undo and redo, which keeps its analysis up to date.
#[pyclass(module = "puzzles.bridgit", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) Locked<bridgit::Game>);

#[pyfunction]
pub(super) fn choose(
    player: Parsed<Player>,
    game: &Bound<'_, Game>,
    seed: Option<Object<'_>>,
) -> PyResult<usize> {
    let (py, rng, game) = (game.py(), Rng::read(seed.as_ref())?, game.get().0.snapshot());
    py.detach(|| rng.draw_detached(|rng| player.0.choose(&game, rng))).or_raise()
}

impl Game {
    fn resume_arguments(&self) -> ResumeArguments {
        self.0.with(|game| {
            let history = game.history();
            (game.start().to_string(), history.played().to_vec(), history.undone().to_vec())
        })
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (size=BoardSizeArgument::default(), *, first=Parsed(Side::default())))]
    #[pyo3(text_signature = "(size=5, *, first='down')")]
    fn new(size: BoardSizeArgument, first: Parsed<Side>) -> Self {
        Self(bridgit::Game::new(size.0, first.0).into())
    }

    /// The game after `moves`: cell numbers, or their text.
    #[staticmethod]
    #[pyo3(signature = (moves, *, size=BoardSizeArgument::default(), first=Parsed(Side::default())))]
    #[pyo3(text_signature = "(moves, *, size=5, first='down')")]
    fn from_moves(
        moves: Object<'_>,
        size: BoardSizeArgument,
        first: Parsed<Side>,
    ) -> PyResult<Self> {
        replay(bridgit::Board::new(size.0, first.0), &moves).map(|game| Self(game.into()))
    }

    /// The game that starts from a position.
    #[staticmethod]
    fn from_board(start: Object<'_>) -> PyResult<Self> {
        Ok(Self(bridgit::Game::from(read_board(&start)?).into()))
    }

    /// The game that has this history.
    #[classmethod]
    fn resume(
        _class: &Bound<'_, PyType>,
        start: Object<'_>,
        played: Object<'_>,
        undone: Object<'_>,
    ) -> PyResult<Self> {
        let mut moves: Vec<usize> = LISTED_CELL.read_all(&played)?;
        let standing = moves.len();
        moves.extend(LISTED_CELL.read_all::<usize>(&undone)?);
        let mut game = bridgit::Game::from_moves(read_board(&start)?, &moves).or_raise()?;
        for _ in standing..moves.len() {
            start.py().check_signals()?;
            game.undo();
        }
        Ok(Self(game.into()))
    }

    /// The position now.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.with(|game| game.board().clone()))
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Board {
        Board(self.0.with(|game| game.start().clone()))
    }

    /// The moves that stand, first to last.
    #[getter]
    fn played(&self) -> Vec<usize> {
        self.0.with(|game| game.history().played().to_vec())
    }

    /// The moves that were taken back, in the order in which they would be redone.
    #[getter]
    fn undone(&self) -> Vec<usize> {
        self.0.with(|game| game.history().undone().to_vec())
    }

    /// Claims `cell` for the side to move.
    fn play(&self, cell: Object<'_>) -> PyResult<()> {
        let cell = CELL.read(&cell)?;
        self.0.with(|game| game.play(cell)).or_raise()
    }

    /// Takes back the last move, if there is one, and gives its cell.
    fn undo(&self) -> Option<usize> {
        self.0.with(bridgit::Game::undo)
    }

    /// Plays again the move that was last taken back, if there is one, and gives its cell.
    fn redo(&self) -> Option<usize> {
        self.0.with(bridgit::Game::redo)
    }

    /// Who wins with best play, or has won.
    fn forced_winner<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        side_object(py, self.0.with(|game| game.forced_winner()))
    }

    /// Every move after which the side to move still wins with best play, ascending.
    fn winning_moves(&self) -> Vec<usize> {
        self.0.with(|game| game.winning_moves())
    }

    /// The move of the perfect player, unless the game is over.
    fn best_move(&self, py: Python<'_>) -> Option<usize> {
        let game = self.0.snapshot();
        py.detach(|| game.best_move())
    }

    /// The proof that `forced_winner` is right.
    fn proof<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let proof = self.0.with(|game| game.proof());
        let [one, other] = proof.trees().map(|tree| PyTuple::new(py, tree));
        let winner = side_object(py, proof.winner())?;
        call_python!(py, "puzzles.bridgit", "Proof", winner, proof.first_move(), (one?, other?))
    }

    /// Each move so far that threw the win away, first to last.
    #[pyo3(signature = (**control))]
    fn review<'py>(
        this: &Bound<'py, Self>,
        control: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Vec<Object<'py>>> {
        let (py, game) = (this.py(), this.get().0.snapshot());
        let blunders =
            LongCall::<Control>::read(control)?.run(py, RunOn::CallingThread, |control, _| {
                control.run(|budget| game.review_within(budget))
            })?;
        let record = |found: Blunder| {
            let (number, side) = (found.number(), side_object(py, found.side())?);
            let (cell, better, message) = (found.cell(), found.winning_move(), found.to_string());
            call_python!(py, "puzzles.bridgit", "Blunder", number, side, cell, better, message)
        };
        blunders.or_raise()?.into_iter().map(record).collect()
    }

    fn _repr_svg_(&self) -> String {
        self.0.with(|game| game.board().draw().numbers(true).svg())
    }

    fn __repr__(&self) -> String {
        let (start, played, undone) = self.resume_arguments();
        format!("Game.resume('{start}', {played:?}, {undone:?})")
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduction<'py, ResumeArguments>> {
        reduce_to_method(this, "resume", this.get().resume_arguments())
    }
}
