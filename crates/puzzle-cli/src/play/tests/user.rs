//! A simulated user, who presses keys and reads the screen.

use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use puzzle_core::Rng;
use ratatui_core::layout::Position;

use crate::play::app::{self, InputEvent, TerminalApp};
use crate::play::drawing::ColourMode;
use crate::play::drawing::test_buffer::{buffer_text, render_to_buffer};

const COLOUR_MODES: [ColourMode; 4] =
    [ColourMode::TrueColour, ColourMode::Indexed, ColourMode::Basic, ColourMode::Monochrome];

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

/// A user at an 80 by 24 terminal with no colours.
pub(super) struct TestUser(pub(super) Box<dyn TerminalApp>);

impl TestUser {
    pub(super) fn at(screen: impl TerminalApp + 'static) -> Self {
        let mut user = Self(Box::new(screen));
        user.wait();
        user
    }

    /// Waits until nothing is running, or a question is asked.
    pub(super) fn wait(&mut self) -> &mut Self {
        let start = Instant::now();
        let is_asking = |screen: String| screen.contains("(.SOL") || screen.contains("Yes or no");
        while self.0.is_busy() && !is_asking(self.screen()) {
            assert!(start.elapsed() < Duration::from_secs(60), "{}", self.screen());
            self.0.tick(Duration::from_secs(5));
            std::thread::yield_now();
        }
        self
    }

    /// Presses keys with no time between them.
    pub(super) fn types_without_waiting(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|symbol| self.0.input(InputEvent::Key(key(symbol))));
        self
    }

    pub(super) fn types(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.types_without_waiting(&symbol.to_string()).wait();
        }
        self
    }

    pub(super) fn clicks(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let column = |line: &str| Some(line[..line.find(words)?].chars().count() as u16);
        let place =
            screen.lines().zip(0..).find_map(|(line, y)| Some(Position::new(column(line)?, y)));
        self.0
            .input(InputEvent::Click(place.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))));
        self.wait()
    }

    pub(super) fn render(&mut self, window: [u16; 2], colour_mode: ColourMode) -> String {
        buffer_text(&render_to_buffer(window, colour_mode, |surface| {
            app::draw(&mut *self.0, surface);
        }))
    }

    pub(super) fn screen(&mut self) -> String {
        self.render([80, 24], ColourMode::Monochrome)
    }

    /// The words may run over several lines, on the left of the screen or in a window.
    fn is_shown(&mut self, words: &str) -> bool {
        let screen = self.screen();
        let board = screen.lines().filter_map(|line| line.split(['│', '╭', '╰']).next());
        let panel = screen.lines().filter_map(|line| line.rsplit('│').nth(1));
        let flowed = board.chain(panel).map(str::trim).collect::<Vec<_>>().join(" ");
        screen.contains(words) || flowed.contains(words)
    }

    #[track_caller]
    pub(super) fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.is_shown(words), "no {words:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub(super) fn does_not_see(&mut self, words: &str) -> &mut Self {
        assert!(!self.is_shown(words), "{words:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub(super) fn snapshot(&mut self, name: &str) -> &mut Self {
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

    /// Sends random keys and clicks, in windows of any size. It never confirms a file name.
    pub(super) fn sends_random_input(&mut self, keys: &str) {
        let (mut rng, keys) = (Rng::from_seed(9), keys.chars().collect::<Vec<_>>());
        for _ in 0..250 {
            let window = [rng.below(70) as u16 + 60, rng.below(30) as u16 + 16];
            let screen = self.render(window, COLOUR_MODES[rng.below(4)]);
            let is_small = window[0] < 68 || window[1] < 20;
            assert_eq!(screen.contains("Messages"), !is_small, "{screen}");
            // Not in the menu, where a click could save a file or start an optimal search.
            let place = Position::new(rng.below(32) as u16, rng.below(window[1].into()) as u16);
            let is_naming_a_file = self.screen().contains("Name of the file");
            self.0.input(match rng.below(8) {
                _ if is_naming_a_file => InputEvent::Key(KeyCode::Esc),
                0 => InputEvent::Click(place),
                1 => InputEvent::Hover(place),
                _ => InputEvent::Key(key(keys[rng.below(keys.len())])),
            });
            self.0.tick(Duration::from_millis(70));
        }
        for window in [[0, 0], [1, 1], [3, 50], [200, 2]] {
            self.render(window, ColourMode::TrueColour);
        }
    }
}
