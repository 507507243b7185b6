//! The board: two shores and a field of piers for each side, and the planks between them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use puzzle_core::bridgit::{Board, Side, Square};
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::play::paint::theme::{ACCENT, BAD, BRIGHT, GOLD, GOOD, MUTED, PAPER, SHADOW};
use crate::play::paint::{Ink, Surface, Theme, width_of};

const DOWN: Ink = Ink::new(0x3f_8cf5, Color::LightBlue);
const ACROSS: Ink = Ink::new(0xf0_783c, Color::Red);
const LIT: Ink = Ink::new(0xff_e680, Color::LightYellow);
const MAX_PITCH: i32 = 5;

type Place = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Wins,
    Best,
    Loses,
}

pub(in crate::play) struct Picture<'a> {
    board: &'a Board,
    /// The cell to keep in view.
    pub(super) focus: usize,
    pub(super) has_cursor: bool,
    pub(super) has_numbers: bool,
    pub(super) last: Option<usize>,
    pub(super) marks: BTreeMap<usize, Mark>,
}

/// Where the squares of the grid go. A row is as high as two columns are wide.
struct Grid {
    /// The rows from one square to the next, and the rows that a pier covers.
    pitch: i32,
    thickness: i32,
    /// The row and column on the screen of the grid's top left corner.
    origin: [i32; 2],
    in_view: [Range<usize>; 2],
}

impl Grid {
    fn new(picture: &Picture<'_>, scroll: &mut [usize; 2], surface: &Surface<'_>) -> Self {
        let size = picture.board.size();
        let (squares, room) = (size.grid_width(), [surface.height(), (surface.width() - 4) / 2]);
        let thickness = |pitch: i32| (pitch / 2).max(1);
        let extent = |pitch: i32, count: usize| (count as i32 - 1) * pitch + thickness(pitch);
        // The densest grid has room for two digits.
        let least = if picture.has_numbers && size.cell_count() > 99 { 2 } else { 1 };
        let fits = |&pitch: &i32| extent(pitch, squares) <= room[1].min(room[0] - 1);
        let pitch = (least..=MAX_PITCH).rfind(fits).unwrap_or(least);
        let focus: [usize; 2] = size.place(picture.focus).unwrap_or((1, 1)).into();
        let in_view = [0, 1].map(|way| {
            let shown = squares.min(((room[way] - thickness(pitch)) / pitch + 1).max(3) as usize);
            if !(scroll[way]..scroll[way] + shown + 2).contains(&(focus[way] + 1)) {
                scroll[way] = focus[way].saturating_sub(shown / 2);
            }
            // One square beyond the cursor shows, and so does the shore when it gets there.
            let first = scroll[way].max((focus[way] + 2).saturating_sub(shown)).min(focus[way] - 1);
            scroll[way] = first.min(squares - shown);
            scroll[way]..scroll[way] + shown
        });
        let corner = |way: usize| {
            (room[way] - extent(pitch, in_view[way].len())) / 2 - scroll[way] as i32 * pitch
        };
        Self { pitch, thickness: thickness(pitch), origin: [corner(0), 2 * corner(1) + 2], in_view }
    }

    fn corner(&self, (row, column): Place) -> (i32, i32) {
        (self.origin[1] + 2 * self.pitch * column as i32, self.origin[0] + self.pitch * row as i32)
    }

    /// From one pier to another, with `inset` rows taken off all round.
    fn span(&self, ends: [Place; 2], inset: i32, surface: &Surface<'_>) -> Rect {
        let [(left, top), (right, bottom)] = ends.map(|end| self.corner(end));
        let extra = self.thickness - 2 * inset;
        surface.rect(left + 2 * inset, top + inset, right - left + 2 * extra, bottom - top + extra)
    }
}

impl<'a> Picture<'a> {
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
        let (geometry, grid) = (self.board.size(), Grid::new(self, scroll, surface));
        let last = geometry.grid_width() - 1;
        let bridge: BTreeSet<usize> = self.board.bridge().into_iter().flatten().collect();
        // What lost is dimmed, so that the bridge stands out.
        let ink_of = |side| ink(side).towards(PAPER, if bridge.is_empty() { 0.0 } else { 0.35 });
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
            build(grid.span(ends, 0, surface), owner, ink_of(owner), surface);
        }

        let held = cells.iter().filter_map(|&(_, cell)| Some((cell, self.board.owner(cell)?)));
        let mut held: Vec<_> = held.collect();
        held.sort_by_key(|&(cell, _)| (bridge.contains(&cell), self.last == Some(cell)));
        for (cell, side) in held {
            let ink = match self.last {
                _ if bridge.contains(&cell) => LIT,
                Some(last) if last == cell => ink_of(side).towards(BRIGHT, 0.35),
                _ => ink_of(side),
            };
            let Some(ends) = geometry.joins(cell, side) else { continue };
            build(grid.span(ends, 0, surface), side, ink, surface);
        }
        for &(place, cell) in &cells {
            self.draw_label(cell, place, &grid, surface);
        }
        draw_arrows(&grid, last, surface);
        let target = |(place, cell)| (grid.span([place; 2], -(grid.pitch / 2), surface), cell);
        cells.into_iter().map(target).collect()
    }

    fn draw_label(&self, cell: usize, place: Place, grid: &Grid, surface: &mut Surface<'_>) {
        let (theme, is_cursor) = (surface.theme, self.has_cursor && cell == self.focus);
        let is_held = self.board.owner(cell).is_some();
        let (sign, ink) = match self.marks.get(&cell) {
            Some(Mark::Wins) => ("+", GOOD),
            Some(Mark::Best) => ("*", GOLD),
            Some(Mark::Loses) => ("x", BAD),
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
        // So many cells can win that a patch for each would look like a third side.
        let is_plain_win = self.marks.get(&cell) == Some(&Mark::Wins) && text.contains(sign);
        let is_badge = is_cursor || !(sign.is_empty() || is_plain_win);
        if is_cursor && is_roomy && !is_held && text != "[]" && text.len() < 5 {
            text = format!("[{text}]");
        }
        let style = if is_badge { theme.badge(ink).bold() } else { theme.pen(ink) };
        let (x, y) = grid.corner(place);
        let x = x + grid.thickness - (width_of(&text) + 1) / 2;
        if is_badge && !is_held && grid.thickness > 1 {
            surface.fill(grid.span([place; 2], 0, surface), ' ', style);
        }
        surface.text(x, y + (grid.thickness - 1) / 2, &text, style);
    }
}

fn ink(side: Side) -> Ink {
    if side == Side::Down { DOWN } else { ACROSS }
}

fn build(area: Rect, side: Side, ink: Ink, surface: &mut Surface<'_>) {
    let theme = surface.theme;
    let (symbol, style) = match (theme, side) {
        (Theme::Plain, _) if ink == LIT => ('█', theme.pen(ink)),
        (Theme::Plain, _) => (side.symbol(), theme.pen(ink)),
        (_, Side::Down) => (' ', theme.on(ink, ink)),
        (_, Side::Across) => {
            let grain = Ink { basic: SHADOW.basic, ..ink.towards(SHADOW, 0.4) };
            (side.symbol(), theme.on(grain, ink))
        }
    };
    surface.fill(area, symbol, style);
}

/// Points to where the board goes on beyond the view.
fn draw_arrows(grid: &Grid, last: usize, surface: &mut Surface<'_>) {
    let (right, bottom) = (surface.width() - 1, surface.height() - 1);
    let [rows, columns] = &grid.in_view;
    for (goes_on, x, y, arrow) in [
        (rows.start > 0, right / 2 - 1, 0, " ↑ "),
        (rows.end <= last, right / 2 - 1, bottom, " ↓ "),
        (columns.start > 0, 0, bottom / 2, "←"),
        (columns.end <= last, right, bottom / 2, "→"),
    ] {
        if goes_on {
            surface.text(x, y, arrow, surface.theme.badge(ACCENT).bold());
        }
    }
}
