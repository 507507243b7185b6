//! Draws the board: each side's shores and piers, and the cells that join them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use puzzle_core::bridgit::{Board, Side, Square};
use ratatui_core::layout::Rect;
use ratatui_core::style::Color;

use crate::play::drawing::palette::{ACCENT, BACKGROUND, BAD, BRIGHT, GOLD, GOOD, MUTED, SHADOW};
use crate::play::drawing::{ColourMode, PaletteColour, Surface, width_of};

const DOWN: PaletteColour = PaletteColour::new(0x3f_8cf5, Color::LightBlue);
const ACROSS: PaletteColour = PaletteColour::new(0xf0_783c, Color::Red);
const BRIDGE: PaletteColour = PaletteColour::new(0xff_e680, Color::LightYellow);
const MAX_PITCH: i32 = 5;

type RowColumn = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellMark {
    Wins,
    Best,
    Loses,
}

pub(in crate::play) struct BoardView<'a> {
    board: &'a Board,
    /// The cell to keep in view.
    pub(super) focus: usize,
    pub(super) has_cursor: bool,
    pub(super) has_numbers: bool,
    pub(super) last: Option<usize>,
    pub(super) marks: BTreeMap<usize, CellMark>,
}

/// Where the squares of the grid go. A row is as high as two columns are wide.
struct GridLayout {
    /// The rows from one square to the next, and the rows that a pier covers.
    pitch: i32,
    thickness: i32,
    /// The row and column on the screen of the grid's top left corner.
    origin: [i32; 2],
    in_view: [Range<usize>; 2],
}

impl GridLayout {
    fn new(view: &BoardView<'_>, scroll: &mut [usize; 2], surface: &Surface<'_>) -> Self {
        let size = view.board.size();
        let (squares, room) = (size.grid_width(), [surface.height(), (surface.width() - 4) / 2]);
        let thickness = |pitch: i32| (pitch / 2).max(1);
        let extent = |pitch: i32, count: usize| (count as i32 - 1) * pitch + thickness(pitch);
        // A pitch of 1 has room for only two digits.
        let least = if view.has_numbers && size.cell_count() > 99 { 2 } else { 1 };
        let fits = |&pitch: &i32| extent(pitch, squares) <= room[1].min(room[0] - 1);
        let pitch = (least..=MAX_PITCH).rfind(fits).unwrap_or(least);
        let focus: [usize; 2] = size.place(view.focus).unwrap_or((1, 1)).into();
        let in_view = [0, 1].map(|axis| {
            let shown = squares.min(((room[axis] - thickness(pitch)) / pitch + 1).max(3) as usize);
            if !(scroll[axis]..scroll[axis] + shown + 2).contains(&(focus[axis] + 1)) {
                scroll[axis] = focus[axis].saturating_sub(shown / 2);
            }
            // Keeps one square beyond the cursor in view, which may be the shore.
            let first =
                scroll[axis].max((focus[axis] + 2).saturating_sub(shown)).min(focus[axis] - 1);
            scroll[axis] = first.min(squares - shown);
            scroll[axis]..scroll[axis] + shown
        });
        let corner = |axis: usize| {
            (room[axis] - extent(pitch, in_view[axis].len())) / 2 - scroll[axis] as i32 * pitch
        };
        Self { pitch, thickness: thickness(pitch), origin: [corner(0), 2 * corner(1) + 2], in_view }
    }

    fn corner(&self, (row, column): RowColumn) -> (i32, i32) {
        (self.origin[1] + 2 * self.pitch * column as i32, self.origin[0] + self.pitch * row as i32)
    }

    /// From one pier to another, with `inset` rows taken off all round.
    fn span(&self, ends: [RowColumn; 2], inset: i32, surface: &Surface<'_>) -> Rect {
        let [(left, top), (right, bottom)] = ends.map(|end| self.corner(end));
        let extra = self.thickness - 2 * inset;
        surface.rect(left + 2 * inset, top + inset, right - left + 2 * extra, bottom - top + extra)
    }
}

impl<'a> BoardView<'a> {
    pub(in crate::play) fn of(board: &'a Board) -> Self {
        Self {
            board,
            focus: 1,
            has_cursor: false,
            has_numbers: false,
            last: None,
            marks: BTreeMap::new(),
        }
    }

    /// Scrolls to the focus. Gives the area of each cell that is in view.
    pub(in crate::play) fn draw(
        &self,
        scroll: &mut [usize; 2],
        surface: &mut Surface<'_>,
    ) -> Vec<(Rect, usize)> {
        let (geometry, grid) = (self.board.size(), GridLayout::new(self, scroll, surface));
        let last = geometry.grid_width() - 1;
        let bridge: BTreeSet<usize> = self.board.bridge().into_iter().flatten().collect();
        // All but the winning bridge is dimmed, so that it stands out.
        let colour_of =
            |side| side_colour(side).blend(BACKGROUND, if bridge.is_empty() { 0.0 } else { 0.35 });
        let [rows, columns] = grid.in_view.clone();
        let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        let mut cells = Vec::new();
        for place @ (row, column) in places {
            let (owner, ends) = match geometry.square(row, column) {
                Some(Square::Pier(side)) => (side, [place; 2]),
                Some(Square::Shore(side @ Side::Down)) => (side, [(row, 1), (row, last - 1)]),
                Some(Square::Shore(side)) => (side, [(1, column), (last - 1, column)]),
                Some(Square::Cell(cell)) => {
                    cells.push((place, cell));
                    continue;
                }
                _ => continue,
            };
            fill_for_side(grid.span(ends, 0, surface), owner, colour_of(owner), surface);
        }

        let held = cells.iter().filter_map(|&(_, cell)| Some((cell, self.board.owner(cell)?)));
        let mut held: Vec<_> = held.collect();
        held.sort_unstable_by_key(|&(cell, _)| {
            (bridge.contains(&cell), self.last == Some(cell), cell)
        });
        for (cell, side) in held {
            let colour = match self.last {
                _ if bridge.contains(&cell) => BRIDGE,
                Some(last) if last == cell => colour_of(side).blend(BRIGHT, 0.35),
                _ => colour_of(side),
            };
            let Some(ends) = geometry.joins(cell, side) else { continue };
            fill_for_side(grid.span(ends, 0, surface), side, colour, surface);
        }
        for &(place, cell) in &cells {
            self.draw_label(cell, place, &grid, surface);
        }
        draw_arrows(&grid, last, surface);
        let target = |(place, cell)| (grid.span([place; 2], -(grid.pitch / 2), surface), cell);
        cells.into_iter().map(target).collect()
    }

    fn draw_label(
        &self,
        cell: usize,
        place: RowColumn,
        grid: &GridLayout,
        surface: &mut Surface<'_>,
    ) {
        let (colour_mode, is_cursor) = (surface.colour_mode, self.has_cursor && cell == self.focus);
        let is_held = self.board.owner(cell).is_some();
        let (sign, colour) = match self.marks.get(&cell) {
            Some(CellMark::Wins) => ("+", GOOD),
            Some(CellMark::Best) => ("*", GOLD),
            Some(CellMark::Loses) => ("x", BAD),
            None if is_held && !is_cursor => return,
            None => ("", if is_cursor { BRIGHT } else { MUTED }),
        };
        let is_roomy = grid.pitch > 1;
        let mut text = match (self.has_numbers && !is_held, sign) {
            (true, _) if is_roomy && !is_cursor => format!("{sign}{cell}"),
            (true, _) => cell.to_string(),
            (_, "") if is_cursor => "[]".to_owned(),
            (_, "") => "•".to_owned(),
            (_, sign) => sign.repeat(2),
        };
        // So many cells can win that highlighting each would look like a third side.
        let is_plain_win = self.marks.get(&cell) == Some(&CellMark::Wins) && text.contains(sign);
        let is_highlighted = is_cursor || !(sign.is_empty() || is_plain_win);
        if is_cursor && is_roomy && !is_held && text != "[]" && text.len() < 5 {
            text = format!("[{text}]");
        }
        let style = if is_highlighted {
            colour_mode.highlight(colour).bold()
        } else {
            colour_mode.fg(colour)
        };
        let (x, y) = grid.corner(place);
        let x = x + grid.thickness - (width_of(&text) + 1) / 2;
        if is_highlighted && !is_held && grid.thickness > 1 {
            surface.fill(grid.span([place; 2], 0, surface), ' ', style);
        }
        surface.text(x, y + (grid.thickness - 1) / 2, &text, style);
    }
}

fn side_colour(side: Side) -> PaletteColour {
    if side == Side::Down { DOWN } else { ACROSS }
}

fn fill_for_side(area: Rect, side: Side, colour: PaletteColour, surface: &mut Surface<'_>) {
    let colour_mode = surface.colour_mode;
    let (symbol, style) = match (colour_mode, side) {
        (ColourMode::Monochrome, _) if colour == BRIDGE => ('█', colour_mode.fg(colour)),
        (ColourMode::Monochrome, _) => (side.symbol(), colour_mode.fg(colour)),
        (_, Side::Down) => (' ', colour_mode.fg_on(colour, colour)),
        (_, Side::Across) => {
            let pattern = PaletteColour { basic: SHADOW.basic, ..colour.blend(SHADOW, 0.4) };
            (side.symbol(), colour_mode.fg_on(pattern, colour))
        }
    };
    surface.fill(area, symbol, style);
}

/// Draws an arrow on each side where the board extends beyond the view.
fn draw_arrows(grid: &GridLayout, last: usize, surface: &mut Surface<'_>) {
    let (right, bottom) = (surface.width() - 1, surface.height() - 1);
    let [rows, columns] = &grid.in_view;
    for (extends, x, y, arrow) in [
        (rows.start > 0, right / 2 - 1, 0, " ↑ "),
        (rows.end <= last, right / 2 - 1, bottom, " ↓ "),
        (columns.start > 0, 0, bottom / 2, "←"),
        (columns.end <= last, right, bottom / 2, "→"),
    ] {
        if extends {
            surface.text(x, y, arrow, surface.colour_mode.highlight(ACCENT).bold());
        }
    }
}
