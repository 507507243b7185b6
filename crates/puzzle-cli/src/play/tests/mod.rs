//! The screens, driven with no terminal. `UPDATE_SCREENS=1` rewrites the snapshots.

mod bridgit;
mod cube;
mod reverse;

use std::path::Path;
use std::time::{Duration, Instant};

use puzzle_core::Rng;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::lobby::Lobby;
use super::paint::{Surface, Theme};
use super::terminal::{self, Input, Screen};

const THEMES: [Theme; 4] = [Theme::Full, Theme::Indexed, Theme::Basic, Theme::Plain];

pub(super) fn paint(
    [width, height]: [u16; 2],
    theme: Theme,
    draw: impl FnOnce(&mut Surface<'_>),
) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    draw(&mut Surface::new(&mut buffer, theme));
    buffer
}

pub(super) fn text(buffer: &Buffer) -> String {
    let line = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
    buffer.area.rows().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}

fn key(symbol: char) -> KeyCode {
    match symbol {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⇥' => KeyCode::Tab,
        '⌫' => KeyCode::Backspace,
        '⌦' => KeyCode::Delete,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇱' => KeyCode::Home,
        '⇲' => KeyCode::End,
        other => KeyCode::Char(other),
    }
}

/// Somebody at an 80 by 24 terminal with no colours.
struct User(Box<dyn Screen>);

impl User {
    fn at(screen: impl Screen + 'static) -> Self {
        let mut user = Self(Box::new(screen));
        user.wait();
        user
    }

    /// Until all is still, or a question is asked.
    fn wait(&mut self) -> &mut Self {
        let start = Instant::now();
        while self.0.is_busy()
            && !self.screen().contains("(.SOL")
            && !self.screen().contains("Yes or no")
        {
            assert!(start.elapsed() < Duration::from_secs(60), "{}", self.screen());
            self.0.tick(Duration::from_secs(5));
            std::thread::yield_now();
        }
        self
    }

    /// Presses keys with no time between them.
    fn rushes(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|symbol| self.0.input(Input::Key(key(symbol))));
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.rushes(&symbol.to_string()).wait();
        }
        self
    }

    fn clicks(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let column = |line: &str| Some(line[..line.find(words)?].chars().count() as u16);
        let place =
            screen.lines().zip(0..).find_map(|(line, y)| Some(Position::new(column(line)?, y)));
        self.0.input(Input::Click(place.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))));
        self.wait()
    }

    fn look(&mut self, window: [u16; 2], theme: Theme) -> String {
        text(&paint(window, theme, |surface| terminal::draw(&mut *self.0, surface)))
    }

    fn screen(&mut self) -> String {
        self.look([80, 24], Theme::Plain)
    }

    /// The words may run over several lines of a window.
    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let panel = screen.lines().filter_map(|line| line.rsplit('│').nth(1)).map(str::trim);
        let is_there =
            screen.contains(words) || panel.collect::<Vec<_>>().join(" ").contains(words);
        assert!(is_there, "no {words:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn snapshot(&mut self, name: &str) -> &mut Self {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/play_screens/{name}.txt"));
        let screen = self.screen();
        if std::env::var_os("UPDATE_SCREENS").is_some() {
            std::fs::write(&path, &screen).unwrap();
        }
        let expected = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(screen == expected, "{name} was\n{expected}and is now\n{screen}");
        self
    }

    /// Keys and clicks by chance, in windows of any size. It never confirms a file name.
    fn fumbles(&mut self, keys: &str) {
        let (mut rng, keys) = (Rng::from_seed(9), keys.chars().collect::<Vec<_>>());
        for _ in 0..250 {
            let window = [rng.below(70) as u16 + 60, rng.below(30) as u16 + 16];
            let screen = self.look(window, THEMES[rng.below(4)]);
            let is_small = window[0] < 68 || window[1] < 20;
            assert_eq!(screen.contains("Messages"), !is_small, "{screen}");
            // Not in the menu, where a click could save a file or start an optimal search.
            let place = Position::new(rng.below(32) as u16, rng.below(window[1].into()) as u16);
            let is_naming_a_file = self.screen().contains("Name of the file");
            self.0.input(match rng.below(8) {
                _ if is_naming_a_file => Input::Key(KeyCode::Esc),
                0 => Input::Click(place),
                1 => Input::Hover(place),
                _ => Input::Key(key(keys[rng.below(keys.len())])),
            });
            self.0.tick(Duration::from_millis(70));
        }
        for window in [[0, 0], [1, 1], [3, 50], [200, 2]] {
            self.look(window, Theme::Full);
        }
    }
}

#[test]
fn the_lobby_is_chosen_from_by_key_or_mouse() {
    let mut user = User::at(Lobby::default());
    assert!(!user.snapshot("lobby").types("→x").0.is_done());
    assert!(user.clicks("Bridg-It").0.is_done());
}
