//! The menu of the three games.

use std::io;

use crossterm::event::KeyCode;
use puzzle_core::bridgit::matches::MatchSettings;
use puzzle_core::bridgit::{self, Board, Side};
use puzzle_core::cube::{self, Cube, Scheme, Size};
use puzzle_core::reverse::{self, DEFAULT_SIZE};
use puzzle_core::system;
use ratatui_core::layout::{Position, Rect};

use super::app::{InputEvent, TerminalApp};
use super::bridgit::{BoardView, BridgitScreen};
use super::cube::{CubeScreen, Scene};
use super::drawing::palette::{ACCENT, BRIGHT, LINE, MUTED, TEXT};
use super::drawing::{Surface, wrap};
use super::launch::with_terminal;
use super::reverse::{BarChart, ReverseScreen};
use super::session::Session;
use super::terminal::{self, Terminal};
use crate::exit_status::ExitStatus;

struct GameMenuItem {
    name: &'static str,
    letter: char,
    description: &'static str,
    thumbnail: fn(&mut Surface<'_>),
    open: fn() -> Box<dyn TerminalApp>,
}

const CARDS: [GameMenuItem; 3] = [
    GameMenuItem {
        name: "Rubik's Cube",
        letter: 'c',
        description: "Play, or have your own cube solved",
        thumbnail: |surface| {
            let cube = Cube::from_moves("U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'");
            let game = cube::Game::new(cube.unwrap_or(Cube::SOLVED), Scheme::default());
            Scene::of(game.stickers()).draw_thumbnail(surface);
        },
        open: || {
            Box::new(Session::new(CubeScreen::new(
                Size::default(),
                Scheme::default(),
                system::rng(None),
            )))
        },
    },
    GameMenuItem {
        name: "REVERSE",
        letter: 'r',
        description: "Sort a list by reversing it",
        thumbnail: |surface| {
            let mut inside = surface.part(0, 1, surface.width(), surface.height() - 2);
            BarChart { numbers: &[4, 3, 2, 1, 5, 6], chosen: 0, flip: None }
                .draw_thumbnail(&mut inside);
        },
        open: || {
            let mut rng = system::rng(None);
            let game =
                reverse::Game::deal(DEFAULT_SIZE, &mut rng).expect("the default size is valid");
            Box::new(Session::new(ReverseScreen::new(game, rng)))
        },
    },
    GameMenuItem {
        name: "Bridg-It",
        letter: 'b',
        description: "Be the first to build a bridge",
        thumbnail: |surface| {
            let size = bridgit::Size::new(4).unwrap_or_default();
            let board = Board::from_moves(size, Side::Down, &[1, 8, 5, 9, 3, 13, 17, 18]);
            BoardView::of(&board.unwrap_or_default()).draw(&mut [0; 2], surface);
        },
        open: || {
            Box::new(Session::new(BridgitScreen::new(MatchSettings::default(), system::rng(None))))
        },
    },
];

#[derive(Default)]
pub(super) struct MainMenu {
    selected: usize,
    areas: [Rect; 3],
    is_chosen: bool,
    has_quit: bool,
}

/// Runs the menu, if there is a terminal to show it on.
pub(crate) fn run() -> Option<ExitStatus> {
    terminal::is_present().then(|| with_terminal(show))
}

/// Shows the menu, and comes back to it after each game.
fn show(terminal: &mut Terminal) -> io::Result<()> {
    let mut menu = MainMenu::default();
    loop {
        terminal.run(&mut menu)?;
        if !std::mem::take(&mut menu.is_chosen) {
            return Ok(());
        }
        terminal.run(&mut *(CARDS[menu.selected].open)())?;
    }
}

impl MainMenu {
    fn card_at(&self, position: Position) -> Option<usize> {
        self.areas.iter().position(|area| area.contains(position))
    }
}

impl TerminalApp for MainMenu {
    fn draw(&mut self, surface: &mut Surface<'_>) {
        let colour_mode = surface.colour_mode;
        let width = ((surface.width() - 2) / 3).min(44);
        // The cube needs the most room, and takes it from the bars.
        let extra = (29 - width).clamp(0, 4);
        let (widths, offsets) =
            ([width + extra, width - extra, width], [0, width + extra, 2 * width]);
        let height = (surface.height() - 5).min(width * 2 / 3 + 2);
        let (left, top) = ((surface.width() - 3 * width) / 2, (surface.height() - height + 1) / 2);
        surface.centred(top - 2, "P  U  Z  Z  L  E  S", colour_mode.fg(BRIGHT).bold());
        for (index, card) in CARDS.iter().enumerate() {
            let (x, width, is_selected) =
                (left + offsets[index], widths[index], index == self.selected);
            self.areas[index] = surface.rect(x, top, width, height);
            let mut window = surface.part(x, top, width, height);
            let title = format!("{} {}", index + 1, card.name);
            let mut inside = window.window(&title, if is_selected { ACCENT } else { LINE }, TEXT);
            let (inner, rows) = (inside.width(), inside.height() - 2);
            (card.thumbnail)(&mut inside.part(0, 0, inner, rows));
            for (line, y) in wrap(card.description, inner).iter().zip(rows..) {
                inside.centred(y, line, colour_mode.fg(if is_selected { BRIGHT } else { MUTED }));
            }
            if is_selected {
                window.text(2, 0, &format!(" {title} "), colour_mode.highlight(ACCENT).bold());
            }
        }
        let keys = "← → choose   Enter play   Esc quit";
        surface.centred(top + height, keys, colour_mode.fg(MUTED));
    }

    fn input(&mut self, input: InputEvent) {
        let count = CARDS.len();
        let chosen = match input {
            InputEvent::Key(KeyCode::Enter | KeyCode::Char(' ')) => Some(self.selected),
            InputEvent::Click(position) => self.card_at(position),
            InputEvent::Key(KeyCode::Char(symbol)) => (0..count).find(|&index| {
                symbol.eq_ignore_ascii_case(&CARDS[index].letter)
                    || symbol.to_digit(10) == Some(index as u32 + 1)
            }),
            _ => None,
        };
        self.selected = match input {
            InputEvent::Key(KeyCode::Left | KeyCode::Up) => (self.selected + count - 1) % count,
            InputEvent::Key(KeyCode::Right | KeyCode::Down | KeyCode::Tab) => {
                (self.selected + 1) % count
            }
            InputEvent::Hover(position) => self.card_at(position).unwrap_or(self.selected),
            _ => chosen.unwrap_or(self.selected),
        };
        self.is_chosen = chosen.is_some();
        self.has_quit = matches!(input, InputEvent::Key(KeyCode::Esc | KeyCode::Char('q')));
    }

    fn is_done(&self) -> bool {
        self.is_chosen || self.has_quit
    }
}
