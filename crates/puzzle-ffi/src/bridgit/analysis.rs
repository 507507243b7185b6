//! Who wins, the computer players, and the review of a game.

use puzzle_core::bridgit::{Blunder, Player};

use super::game::puzzles_bridgit_game;
use super::side::number_of;
use crate::Status;
use crate::control::{control_of, puzzles_control};
use crate::guard::guard;
use crate::rng::puzzles_rng;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_bridgit_player {
    /// The pairing strategy. It must start, and then always wins.
    Classic = 1,
    /// Wins every position that can be won.
    Perfect = 2,
    /// Shannon's network of resistors: strong, but it can be beaten.
    Shannon = 3,
    /// For beginners. It alone uses the random generator.
    Easy = 4,
}

impl From<puzzles_bridgit_player> for Player {
    fn from(player: puzzles_bridgit_player) -> Self {
        match player {
            puzzles_bridgit_player::Classic => Self::Classic,
            puzzles_bridgit_player::Perfect => Self::Perfect,
            puzzles_bridgit_player::Shannon => Self::Shannon,
            puzzles_bridgit_player::Easy => Self::Easy,
        }
    }
}

impl puzzles_bridgit_player {
    pub(crate) fn number_of(player: Player) -> i32 {
        let mut all = (1..).map_while(Self::from_repr);
        all.find(|&each| Player::from(each) == player).map_or(0, |each| each as i32)
    }
}

/// A move that turned a won position into a lost one.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_bridgit_blunder {
    /// Which move of the game it was, counted from 1 over both sides.
    pub number: usize,
    /// The cell that was played.
    pub cell: usize,
    /// A cell that would have kept the win.
    pub winning_move: usize,
    /// The `puzzles_bridgit_side` that made it.
    pub side: i32,
}

impl From<Blunder> for puzzles_bridgit_blunder {
    fn from(blunder: Blunder) -> Self {
        Self {
            number: blunder.number(),
            cell: blunder.cell(),
            winning_move: blunder.winning_move(),
            side: number_of(blunder.side()),
        }
    }
}

/// The `puzzles_bridgit_side` that wins with best play, or has won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_forced_winner(
    game: *const puzzles_bridgit_game,
    out: *mut i32,
) -> Status {
    guard(|| give!(out, number_of(get!(game).forced_winner())))
}

/// Every move after which the side to move still wins with best play, ascending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_winning_moves(
    game: *const puzzles_bridgit_game,
    cells: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(cells, capacity, count, get!(game).winning_moves()))
}

/// The move of the perfect player, or 0 if the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_best_move(
    game: *const puzzles_bridgit_game,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(game).best_move().unwrap_or(0)))
}

/// Each move so far that threw the win away, first to last. They are never more than the moves.
///
/// Fails with `PUZZLES_STOPPED` or `PUZZLES_OUT_OF_BUDGET`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_game_review(
    game: *const puzzles_bridgit_game,
    control: *const puzzles_control,
    blunders: *mut puzzles_bridgit_blunder,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let (game, control) = (get!(game), control_of!(control));
        give_items!(
            blunders,
            capacity,
            count,
            control.run(|budget| game.review_within(budget))?,
            Into::into
        )
    })
}

/// The move that a computer player would make for the side to move. It is not played.
///
/// Fails with `PUZZLES_GAME_OVER` or `PUZZLES_OFF_STRATEGY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_player_choose(
    player: i32,
    game: *const puzzles_bridgit_game,
    rng: *mut puzzles_rng,
    out: *mut usize,
) -> Status {
    guard(|| {
        give!(
            out,
            Player::choose(choice!(puzzles_bridgit_player, player), get!(game), get_mut!(rng))?
        )
    })
}
