//! A row of moves in notation.

use puzzle_core::History;
use puzzle_core::cube::Move;

use crate::play::drawing::Surface;
use crate::play::drawing::palette::{ACCENT, GOLD, MUTED, TEXT};

/// The columns from one move to the next.
const SLOT: i32 = 4;

pub(super) struct MoveList {
    moves: Vec<Move>,
    made: usize,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    LastIsMarked,
    ToMake,
}

impl MoveList {
    /// These moves, of which the first `made` have been made.
    pub(super) fn new(moves: &[Move], made: usize) -> Self {
        Self { moves: moves.to_vec(), made, kind: Kind::Plain }
    }

    /// Highlights the last move that was made.
    pub(super) fn marking_last(self) -> Self {
        Self { kind: Kind::LastIsMarked, ..self }
    }

    pub(super) fn of_history<M: Copy + Into<Move>>(history: &History<M>) -> Self {
        let moves = history.played().iter().chain(history.undone()).map(|&step| step.into());
        Self { moves: moves.collect(), made: history.played().len(), kind: Kind::LastIsMarked }
    }

    /// Moves that the player is asked to make.
    pub(super) fn to_make(moves: &[Move]) -> Self {
        Self { kind: Kind::ToMake, ..Self::new(moves, 0) }
    }

    /// Draws as many moves as fit around the last that was made.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) {
        let colour_mode = surface.colour_mode;
        let label = if self.kind == Kind::ToMake { "To do:" } else { "" };
        // One column is kept for a sign that the list goes on.
        let room = ((surface.width() - label.len() as i32 - 1) / SLOT) as usize;
        let ahead = (self.moves.len() - self.made).min(room / 2);
        let first = self.made.saturating_sub(room - ahead);
        let shown = first..self.moves.len().min(first + room);
        let left = (surface.width() - label.len() as i32 - shown.len() as i32 * SLOT) / 2;
        let mut x = surface.text(left, 0, label, colour_mode.fg(TEXT));
        for at in shown.clone() {
            let style = match self.kind {
                Kind::ToMake => colour_mode.fg(GOLD).bold(),
                Kind::LastIsMarked if at + 1 == self.made => colour_mode.highlight(ACCENT).bold(),
                _ => colour_mode.fg(if at < self.made { TEXT } else { MUTED }),
            };
            surface.part(x, 0, SLOT, 1).text(0, 0, &format!(" {} ", self.moves[at]), style);
            x += SLOT;
        }
        if shown.end < self.moves.len() {
            surface.put(x, 0, '…', colour_mode.fg(MUTED));
        }
    }
}
