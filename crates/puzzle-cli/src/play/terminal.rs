//! The terminal: taking it over, feeding a screen from it, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers,
    MouseButton, MouseEventKind,
};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Position;

use super::paint::theme::TEXT;
use super::paint::{Surface, Theme, wrap};
use crate::interrupt;

/// The smallest window in which the games are drawn.
const MIN_WIDTH: i32 = 68;
const MIN_HEIGHT: i32 = 20;

const FRAME: Duration = Duration::from_millis(16);
/// How soon an idle screen notices a signal.
const IDLE: Duration = Duration::from_millis(200);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(KeyCode),
    Click(Position),
    Hover(Position),
}

/// Something that fills the terminal until it is done.
pub(super) trait Screen {
    fn draw(&mut self, surface: &mut Surface<'_>);
    fn input(&mut self, input: Input);
    fn is_done(&self) -> bool;

    /// Lets time pass.
    fn tick(&mut self, _elapsed: Duration) {}

    /// Whether it changes without any input.
    fn is_busy(&self) -> bool {
        false
    }
}

/// Whether somebody is at a terminal that can show a screen.
pub(super) fn is_present() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub(super) struct Terminal {
    inner: ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    theme: Theme,
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Before the report is printed, or it would vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        interrupt::catch();
        interrupt::catch_termination();
        // A frame goes out in one write, so that it does not flicker.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout()));
        let taken = Self { inner: ratatui::Terminal::new(backend)?, theme: Theme::detect() };
        IS_TAKEN.store(true, SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(taken)
    }

    /// Runs `screen` until it is done. Ctrl-C is an error of the kind `Interrupted`.
    pub(super) fn show(&mut self, screen: &mut dyn Screen) -> io::Result<()> {
        let (mut is_stale, mut clock) = (true, Instant::now());
        while !screen.is_done() {
            if interrupt::happened() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if !IS_TAKEN.load(SeqCst) {
                return Err(io::Error::other("a solver has failed"));
            }
            // Keys that were typed ahead are not kept waiting for a frame each.
            if is_stale && !event::poll(Duration::ZERO)? {
                self.inner.draw(|frame| {
                    draw(screen, &mut Surface::new(frame.buffer_mut(), self.theme));
                })?;
                is_stale = false;
            }
            let was_busy = screen.is_busy();
            let has_event = event::poll(if was_busy { FRAME } else { IDLE })?;
            screen.tick(std::mem::replace(&mut clock, Instant::now()).elapsed());
            if has_event && let Some(input) = input(&event::read()?)? {
                screen.input(input);
            }
            is_stale |= was_busy || has_event;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        // If the terminal has gone, there is nothing to restore and nobody to tell.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub(super) fn draw(screen: &mut dyn Screen, surface: &mut Surface<'_>) {
    if surface.width() >= MIN_WIDTH && surface.height() >= MIN_HEIGHT {
        return screen.draw(surface);
    }
    let notice = format!("Please make the window at least {MIN_WIDTH} by {MIN_HEIGHT}.");
    for (line, y) in wrap(&notice, surface.width()).iter().zip(surface.height() / 3..) {
        surface.centred(y, line, surface.theme.pen(TEXT));
    }
}

fn input(event: &Event) -> io::Result<Option<Input>> {
    Ok(match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            match (key.modifiers - KeyModifiers::SHIFT, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                (KeyModifiers::CONTROL, KeyCode::Char('h')) => Some(KeyCode::Backspace),
                (KeyModifiers::CONTROL, KeyCode::Char('j')) => Some(KeyCode::Enter),
                (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => None,
                (_, code) => Some(code),
            }
            .map(Input::Key)
        }
        Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
                MouseEventKind::Moved => Some(Input::Hover(position)),
                MouseEventKind::ScrollUp => Some(Input::Key(KeyCode::PageUp)),
                MouseEventKind::ScrollDown => Some(Input::Key(KeyCode::PageDown)),
                _ => None,
            }
        }
        _ => None,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use rustix::termios::{LocalModes, tcgetattr};

    use super::*;

    /// The test runs itself in a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        const IS_CHILD: &str = "PUZZLES_TEST_PANIC";
        if std::env::var_os(IS_CHILD).is_some() {
            // Forgotten, so that only the hook can restore it.
            std::mem::forget(Terminal::take().unwrap());
            panic!("on purpose");
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap())
            .args(["--nocapture", "a_panic_is_reported_on_a_restored_terminal"])
            .env(IS_CHILD, "1");
        let mut child = command.spawn(pts).unwrap();
        let mut bytes = Vec::new();
        // The end of a pseudo-terminal is an error.
        let _ = pty.read_to_end(&mut bytes);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&bytes);
        let places = ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|part| output.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{output:?}");
        assert!(tcgetattr(&pty).unwrap().local_modes.contains(LocalModes::ICANON));
    }
}
