//! Writes lines to standard output and standard error.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::progress;
use super::sanitize::sanitize;
use crate::exit_status::ExitStatus;
use crate::interrupt;

pub(super) const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a line on standard output at once. The command ends if the pipe is closed.
pub(crate) fn line(text: &str) {
    let written = progress::suspend(|| {
        // Stripping colour from megabytes that have none takes longer than a short search.
        let mut stdout: Box<dyn Write> = if text.contains('\u{1b}') {
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(io::stdout().lock())
        };
        stdout.write_all(format!("{text}\n").as_bytes()).and_then(|()| stdout.flush())
    });
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            interrupt::exit(ExitStatus::Success)
        }
        Err(error) => {
            note(&format!("{ERROR}error:{ERROR:#} cannot write the answer: {error}"));
            interrupt::exit(ExitStatus::Failure);
        }
    }
}

/// Prints a line on standard error.
pub(crate) fn note(text: &str) {
    // There is nowhere left to report a failure of this.
    let _ = progress::suspend(|| anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}

pub(crate) fn warning(text: &str) {
    note(&format!("{WARNING}warning:{WARNING:#} {}", sanitize(text)));
}

/// Reports arguments that conflict.
pub(crate) fn usage_error(text: &str) -> ExitStatus {
    note(&format!("{ERROR}error:{ERROR:#} {}", sanitize(text)));
    ExitStatus::Usage
}

/// Prints clap's help, version or error.
pub(crate) fn clap_message(error: &clap::Error) -> ExitStatus {
    let message = error.render();
    if error.use_stderr() {
        // Without colour, since an error quotes the user's arguments.
        let shown = |line| sanitize(&shortened(line));
        note(&message.to_string().lines().map(shown).collect::<Vec<_>>().join("\n"));
        ExitStatus::Usage
    } else {
        line(message.ansi().to_string().trim_end());
        ExitStatus::Success
    }
}

/// Cuts the middle out of a very long line, so that its start and its end stay on the screen.
fn shortened(line: &str) -> String {
    const KEPT: usize = 150;
    let length = line.chars().count();
    if length <= 2 * KEPT {
        return line.to_owned();
    }
    line.chars().take(KEPT).chain(['…']).chain(line.chars().skip(length - KEPT)).collect()
}
