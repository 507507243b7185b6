//! The command in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(60);

pub struct PtySession {
    pty: Arc<Pty>,
    child: Child,
    output: mpsc::Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    pub folder: TempDir,
}

impl PtySession {
    pub fn start(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_puzzles"))
            .args(arguments)
            .current_dir(&folder)
            .env_remove("NO_COLOR")
            .env_remove("COLORTERM")
            .env("TERM", "xterm-256color")
            .env("PUZZLES_CACHE_DIR", folder.path())
            .envs(variables.iter().copied());
        // A child inherits an ignored signal, as in a background job, but not a handled one.
        signal_hook::flag::register(Signal::INT.as_raw(), Arc::default()).unwrap();
        let child = command.spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self { pty, child, output, parser: vt100::Parser::new(24, 80, 0), folder }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let place = format!("0;{};{}", column + 1, row + 1);
        self.send(&format!("\x1b[<{place}M\x1b[<{place}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !is_ready(&self.parser.screen().contents()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => panic!("{error} at\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|screen| screen.contains(words))
    }

    #[track_caller]
    pub fn ends_with(&mut self, status: i32) {
        assert_eq!(self.end().code(), Some(status));
    }

    #[track_caller]
    pub fn dies_of(&mut self, signal: Signal) {
        assert_eq!(self.end().signal(), Some(signal.as_raw()));
    }

    /// Waits for the end, and checks that the terminal is as it was.
    #[track_caller]
    fn end(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(TIMEOUT) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(error) => panic!("{error} at\n{}", self.parser.screen().contents()),
            }
        }
        let status = self.child.wait().unwrap();
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO));
        status
    }
}

impl Drop for PtySession {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
