//! Pictures of a board.

mod svg;

use core::fmt::{self, Write};

use crate::{Board, Square};

/// A picture of a board. `Display` draws it as text, and [`Drawing::svg`] as an image.
///
/// ```
/// use puzzle_bridgit::{Board, Side, Size};
///
/// let board = Board::from_moves(Size::new(2)?, Side::Down, &[1, 4])?;
/// let rows = ["  ▒ ▒ ▒", "# ▒ # 2 #", "# ▒ 3 ▒ #", "# # # 5 #", "  ▒ ▒ ▒"];
/// assert_eq!(board.draw().numbers(true).to_string(), rows.join("\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    board: &'a Board,
    numbers: bool,
}

impl Board {
    /// A picture of this position, with a dot for each empty cell.
    pub fn draw(&self) -> Drawing<'_> {
        Drawing { board: self, numbers: false }
    }
}

impl Drawing<'_> {
    /// Whether the empty cells show their numbers.
    pub fn numbers(self, numbers: bool) -> Self {
        Self { numbers, ..self }
    }

    /// How many digits the highest cell number has.
    fn digits(self) -> usize {
        self.board.size().cell_count().ilog10() as usize + 1
    }

    fn write_square(self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let width = if self.numbers { self.digits() } else { 1 };
        let symbol = match square {
            Square::Corner => ' ',
            Square::Shore(side) | Square::Pier(side) => side.symbol(),
            Square::Cell(cell) => match self.board.owner(cell) {
                Some(side) => side.symbol(),
                None if self.numbers => return write!(f, "{cell:>width$}"),
                None => '.',
            },
        };
        (0..width).try_for_each(|_| f.write_char(symbol))
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.board.size();
        for row in 0..size.grid_width() {
            if row > 0 {
                f.write_char('\n')?;
            }
            for (column, square) in (0..).map_while(|column| size.square(row, column)).enumerate() {
                match (column, square) {
                    (0, _) => {}
                    (_, Square::Corner) => break,
                    _ => f.write_char(' ')?,
                }
                self.write_square(f, square)?;
            }
        }
        Ok(())
    }
}
