//! The unfolded cube in text.

use core::fmt::{self, Display, Formatter};

use super::{Drawing, NET, Sticker};
use crate::Face;

/// The columns that a sticker takes: its symbol, and room for brackets.
const CELL: usize = 3;

pub(super) struct Net<'a> {
    pub(super) drawing: &'a Drawing,
    pub(super) coloured: bool,
}

impl Display for Net<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [top, middle, bottom] = NET;
        self.rule(f, top.0, &[Face::U.name()])?;
        self.band(f, top)?;
        self.rule(f, middle.0, &[Face::L, Face::F, Face::R, Face::B].map(Face::name))?;
        self.band(f, middle)?;
        self.rule(f, middle.0, &["", Face::D.name(), "", ""])?;
        self.band(f, bottom)?;
        self.rule(f, bottom.0, &[""])
    }
}

impl Net<'_> {
    fn width(&self) -> usize {
        self.drawing.stickers.size().width()
    }

    fn indent(&self, f: &mut Formatter<'_>, faces: usize) -> fmt::Result {
        write!(f, "{:1$}", "", faces * (self.width() * CELL + 1))
    }

    fn rule(&self, f: &mut Formatter<'_>, indent: usize, titles: &[&str]) -> fmt::Result {
        self.indent(f, indent)?;
        titles.iter().try_for_each(|title| write!(f, "+{title:-^0$}", self.width() * CELL))?;
        f.write_str("+")
    }

    /// The rows of stickers between two rules, with the line breaks around them.
    fn band(&self, f: &mut Formatter<'_>, (indent, faces): (usize, &[Face])) -> fmt::Result {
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

    fn cell(&self, f: &mut Formatter<'_>, sticker: Sticker) -> fmt::Result {
        let symbol = self.symbol(sticker);
        let [open, close] = if sticker.is_marked { ['[', ']'] } else { [' ', ' '] };
        match sticker.colour.filter(|_| self.coloured) {
            Some(colour) => {
                let weight = if sticker.is_marked { "1;" } else { "" };
                let paper = colour.ansi();
                write!(f, "\x1b[{weight}38;5;16;48;5;{paper}m{open}{symbol}{close}\x1b[0m")
            }
            None => write!(f, "{open}{symbol}{close}"),
        }
    }

    /// Only printable ASCII is sure to take one column and to leave the terminal alone.
    fn symbol(&self, sticker: Sticker) -> char {
        let is_plain = self.drawing.key.iter().all(char::is_ascii_graphic);
        match sticker.home {
            Some(home) if !is_plain => home.letter(),
            _ if sticker.symbol.is_ascii_graphic() => sticker.symbol,
            _ => '*',
        }
    }
}
