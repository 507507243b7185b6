//! The menu of the three games.

use std::io;

use puzzle_core::bridgit::{self, Board, Side};
use puzzle_core::cube::{self, Cube, Scheme, Size};
use puzzle_core::reverse::{self, DEFAULT_SIZE};
use puzzle_core::system;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::bridgit::{Bout, Picture, Terms};
use super::cube::{Scene, Table};
use super::paint::theme::{ACCENT, BRIGHT, LINE, MUTED, TEXT};
use super::paint::{Surface, wrap};
use super::reverse::{Bars, Round};
use super::shell::Shell;
use super::terminal::{Input, Screen, Terminal};

struct Card {
    name: &'static str,
    letter: char,
    blurb: &'static str,
    portrait: fn(&mut Surface<'_>),
    open: fn() -> Box<dyn Screen>,
}

const CARDS: [Card; 3] = [
    Card {
        name: "Rubik's Cube",
        letter: 'c',
        blurb: "Play, or have your own cube solved",
        portrait: |surface| {
            let cube = Cube::from_moves("U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'");
            let game = cube::Game::new(cube.unwrap_or(Cube::SOLVED), Scheme::default());
            Scene::of(game.stickers()).draw_portrait(surface);
        },
        open: || {
            Box::new(Shell::new(Table::new(Size::default(), Scheme::default(), system::rng(None))))
        },
    },
    Card {
        name: "REVERSE",
        letter: 'r',
        blurb: "Sort a list by reversing it",
        portrait: |surface| {
            let mut inside = surface.part(0, 1, surface.width(), surface.height() - 2);
            Bars { numbers: &[4, 3, 2, 1, 5, 6], chosen: 0, flip: None }.draw_portrait(&mut inside);
        },
        open: || {
            let mut rng = system::rng(None);
            let game =
                reverse::Game::deal(DEFAULT_SIZE, &mut rng).expect("the default size is valid");
            Box::new(Shell::new(Round::new(game, rng)))
        },
    },
    Card {
        name: "Bridg-It",
        letter: 'b',
        blurb: "Be the first to build a bridge",
        portrait: |surface| {
            let size = bridgit::Size::new(4).unwrap_or_default();
            let board = Board::from_moves(size, Side::Down, &[1, 8, 5, 9, 3, 13, 17, 18]);
            Picture::of(&board.unwrap_or_default()).draw(&mut [0; 2], surface);
        },
        open: || Box::new(Shell::new(Bout::new(Terms::default(), system::rng(None)))),
    },
];

#[derive(Default)]
pub(super) struct Lobby {
    selected: usize,
    areas: [Rect; 3],
    is_chosen: bool,
    is_left: bool,
}

/// Shows the menu, and comes back to it after each game.
pub(super) fn run(terminal: &mut Terminal) -> io::Result<()> {
    let mut lobby = Lobby::default();
    loop {
        terminal.show(&mut lobby)?;
        if !std::mem::take(&mut lobby.is_chosen) {
            return Ok(());
        }
        terminal.show(&mut *(CARDS[lobby.selected].open)())?;
    }
}

impl Lobby {
    fn card_at(&self, position: Position) -> Option<usize> {
        self.areas.iter().position(|area| area.contains(position))
    }
}

impl Screen for Lobby {
    fn draw(&mut self, surface: &mut Surface<'_>) {
        let theme = surface.theme;
        let width = ((surface.width() - 2) / 3).min(44);
        // The cube needs the most room, and takes it from the bars.
        let extra = (29 - width).clamp(0, 4);
        let (widths, offsets) =
            ([width + extra, width - extra, width], [0, width + extra, 2 * width]);
        let height = (surface.height() - 5).min(width * 2 / 3 + 2);
        let (left, top) = ((surface.width() - 3 * width) / 2, (surface.height() - height + 1) / 2);
        surface.centred(top - 2, "P  U  Z  Z  L  E  S", theme.pen(BRIGHT).bold());
        for (index, card) in CARDS.iter().enumerate() {
            let (x, width, is_selected) =
                (left + offsets[index], widths[index], index == self.selected);
            self.areas[index] = surface.rect(x, top, width, height);
            let mut window = surface.part(x, top, width, height);
            let title = format!("{} {}", index + 1, card.name);
            let mut inside = window.window(&title, if is_selected { ACCENT } else { LINE }, TEXT);
            let (inner, rows) = (inside.width(), inside.height() - 2);
            (card.portrait)(&mut inside.part(0, 0, inner, rows));
            for (line, y) in wrap(card.blurb, inner).iter().zip(rows..) {
                inside.centred(y, line, theme.pen(if is_selected { BRIGHT } else { MUTED }));
            }
            if is_selected {
                window.text(2, 0, &format!(" {title} "), theme.badge(ACCENT).bold());
            }
        }
        let keys = "← → choose   Enter play   Esc quit";
        surface.centred(top + height, keys, theme.pen(MUTED));
    }

    fn input(&mut self, input: Input) {
        let count = CARDS.len();
        let chosen = match input {
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => Some(self.selected),
            Input::Click(position) => self.card_at(position),
            Input::Key(KeyCode::Char(symbol)) => (0..count).find(|&index| {
                symbol.eq_ignore_ascii_case(&CARDS[index].letter)
                    || symbol.to_digit(10) == Some(index as u32 + 1)
            }),
            _ => None,
        };
        self.selected = match input {
            Input::Key(KeyCode::Left | KeyCode::Up) => (self.selected + count - 1) % count,
            Input::Key(KeyCode::Right | KeyCode::Down | KeyCode::Tab) => {
                (self.selected + 1) % count
            }
            Input::Hover(position) => self.card_at(position).unwrap_or(self.selected),
            _ => chosen.unwrap_or(self.selected),
        };
        self.is_chosen = chosen.is_some();
        self.is_left = matches!(input, Input::Key(KeyCode::Esc | KeyCode::Char('q')));
    }

    fn is_done(&self) -> bool {
        self.is_chosen || self.is_left
    }
}
