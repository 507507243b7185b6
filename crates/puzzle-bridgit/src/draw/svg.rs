use alloc::string::String;
use core::fmt;

use super::Drawing;
use crate::{Side, Square};

/// The width of a square.
const SQUARE_WIDTH: usize = 32;
const BACKGROUND: &str = "#fbf8f1";
const EMPTY_CELL: &str = "#77726a";
const HIGHLIGHT: &str = "#ffd84d";

/// Blue and vermilion, which colour-blind eyes tell apart.
fn colour(side: Side) -> &'static str {
    match side {
        Side::Down => "#0072b2",
        Side::Across => "#d55e00",
    }
}

/// The x and y of the middle of a square.
fn centre((row, column): (usize, usize)) -> [usize; 2] {
    [column, row].map(|count| count * SQUARE_WIDTH + SQUARE_WIDTH / 2)
}

impl Drawing<'_> {
    /// The picture as an SVG document, with the winning bridge highlighted.
    pub fn svg(self) -> String {
        alloc::format!("{}", Svg(self))
    }
}

struct Svg<'a>(Drawing<'a>);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.0.board;
        let size = board.size();
        let (width, last) = (size.grid_width() * SQUARE_WIDTH, size.grid_width() - 1);
        let font = (44 / self.0.digits()).min(14);
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{width}\" \
             viewBox=\"0 0 {width} {width}\" role=\"img\" stroke-linecap=\"round\" \
             font-family=\"sans-serif\" font-size=\"{font}\" text-anchor=\"middle\">\n\
             <title>Bridg-It, size {size}</title>\n\
             <rect width=\"{width}\" height=\"{width}\" rx=\"8\" fill=\"{BACKGROUND}\"/>"
        )?;
        let spans = |side| move |cell| size.joins(cell, side);
        if let Some((winner, bridge)) = board.winner().zip(board.bridge()) {
            draw_lines(f, HIGHLIGHT, 26, bridge.into_iter().filter_map(spans(winner)))?;
        }
        for side in Side::ALL {
            let shores = [0, last].map(|row| [side.orient((row, 1)), side.orient((row, last - 1))]);
            draw_lines(f, colour(side), 18, shores)?;
            draw_lines(f, colour(side), 10, board.cells_of(side).filter_map(spans(side)))?;
        }
        for row in 1..last {
            (1..last).try_for_each(|column| self.draw_square(f, row, column))?;
        }
        writeln!(f, "</svg>")
    }
}

impl Svg<'_> {
    /// Draws a pier or an empty cell.
    fn draw_square(&self, f: &mut fmt::Formatter<'_>, row: usize, column: usize) -> fmt::Result {
        let Drawing { board, numbers } = self.0;
        let [x, y] = centre((row, column));
        let (radius, fill) = match board.size().square(row, column) {
            Some(Square::Pier(side)) => (9, colour(side)),
            Some(Square::Cell(cell)) if board.owner(cell).is_none() && numbers => {
                return writeln!(
                    f,
                    r#"<text x="{x}" y="{y}" dy=".35em" fill="{EMPTY_CELL}">{cell}</text>"#
                );
            }
            Some(Square::Cell(cell)) if board.owner(cell).is_none() => (2, EMPTY_CELL),
            _ => return Ok(()),
        };
        writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
    }
}

/// Draws straight lines, each between the middles of two squares.
fn draw_lines(
    f: &mut fmt::Formatter<'_>,
    colour: &str,
    width: usize,
    lines: impl IntoIterator<Item = [(usize, usize); 2]>,
) -> fmt::Result {
    write!(f, r#"<path fill="none" stroke="{colour}" stroke-width="{width}" d=""#)?;
    for [[x1, y1], [x2, y2]] in lines.into_iter().map(|line| line.map(centre)) {
        write!(f, "M{x1} {y1}L{x2} {y2}")?;
    }
    writeln!(f, r#""/>"#)
}
