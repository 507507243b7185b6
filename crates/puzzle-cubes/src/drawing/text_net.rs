//! The unfolded cube in text.

use core::fmt::{self, Display, Formatter};

use super::builder::{Drawing, DrawnSticker};
use super::net_layout::NET;
use crate::model::Face;

/// The columns that a sticker takes: its symbol, and room for brackets.
const CELL: usize = 3;

impl Drawing {
    /// The net with the escape codes that colour it on a terminal.
    pub fn ansi(&self) -> impl Display {
        TextNet { drawing: self, coloured: true }
    }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        TextNet { drawing: self, coloured: false }.fmt(f)
    }
}

struct TextNet<'a> {
    drawing: &'a Drawing,
    coloured: bool,
}

impl Display for TextNet<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [top, middle, bottom] = NET;
        self.border_line(f, top.0, &[Face::U.name()])?;
        self.face_rows(f, top)?;
        self.border_line(f, middle.0, &[Face::L, Face::F, Face::R, Face::B].map(Face::name))?;
        self.face_rows(f, middle)?;
        self.border_line(f, middle.0, &["", Face::D.name(), "", ""])?;
        self.face_rows(f, bottom)?;
        self.border_line(f, bottom.0, &[""])
    }
}

impl TextNet<'_> {
    fn width(&self) -> usize {
        self.drawing.stickers.size().width()
    }

    fn indent(&self, f: &mut Formatter<'_>, faces: usize) -> fmt::Result {
        write!(f, "{:1$}", "", faces * (self.width() * CELL + 1))
    }

    fn border_line(&self, f: &mut Formatter<'_>, indent: usize, titles: &[&str]) -> fmt::Result {
        self.indent(f, indent)?;
        titles.iter().try_for_each(|title| write!(f, "+{title:-^0$}", self.width() * CELL))?;
        f.write_str("+")
    }

    /// The rows of stickers between two border lines, with the line breaks around them.
    fn face_rows(&self, f: &mut Formatter<'_>, (indent, faces): (usize, &[Face])) -> fmt::Result {
        for row in 0..self.width() {
            writeln!(f)?;
            self.indent(f, indent)?;
            for &face in faces {
                f.write_str("|")?;
                for column in 0..self.width() {
                    self.cell(f, self.drawing.sticker(face, row, column))?;
                }
            }
            f.write_str("|")?;
        }
        writeln!(f)
    }

    fn cell(&self, f: &mut Formatter<'_>, sticker: DrawnSticker) -> fmt::Result {
        let symbol = self.symbol(sticker);
        let [open, close] = if sticker.is_marked { ['[', ']'] } else { [' ', ' '] };
        match sticker.colour.filter(|_| self.coloured) {
            Some(colour) => {
                let weight = if sticker.is_marked { "1;" } else { "" };
                let background = colour.ansi();
                write!(f, "\x1b[{weight}38;5;16;48;5;{background}m{open}{symbol}{close}\x1b[0m")
            }
            None => write!(f, "{open}{symbol}{close}"),
        }
    }

    /// Only printable ASCII is sure to take one column and to leave the terminal alone.
    fn symbol(&self, sticker: DrawnSticker) -> char {
        let is_plain = self.drawing.key.iter().all(char::is_ascii_graphic);
        match sticker.home {
            Some(home) if !is_plain => home.letter(),
            _ if sticker.symbol.is_ascii_graphic() => sticker.symbol,
            _ => '*',
        }
    }
}
