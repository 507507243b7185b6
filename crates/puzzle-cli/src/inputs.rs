//! Where a command's inputs come from: its argument, a file or a pipe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::input::{Line, Lines};
use puzzle_core::{Threads, batch};

use crate::answer::{Answer, Exit, Failure};
use crate::interrupt;
use crate::output::{self, Origin};

#[derive(Debug, Args)]
pub(crate) struct Inputs {
    /// Answer each line of this file, in order; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print one JSON object for each answer
    #[arg(long)]
    pub(crate) json: bool,
}

impl Inputs {
    /// Whether `--file` was given.
    pub(crate) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Whether `--file -` was given.
    pub(crate) fn is_stdin(&self) -> bool {
        self.file.as_deref() == Some(Path::new("-"))
    }

    /// Answers the argument, given as `words`, or else each line of the file or of a pipe.
    ///
    /// `what` names an input, as in "a cube". Up to `at_once` lines are worked on together.
    pub(crate) fn answer(
        &self,
        what: &str,
        words: &[String],
        at_once: Threads,
        answer: impl Fn(&str) -> Result<Answer, Failure> + Sync,
    ) -> Exit {
        if words.is_empty() {
            interrupt::watch();
        }
        match (&self.file, words) {
            (Some(path), []) => self.answer_file(path, at_once, answer),
            (Some(_), _) => output::usage_error(&format!("give {what} or --file, but not both")),
            (None, []) => {
                let piped = !io::stdin().is_terminal()
                    && io::stdin().lock().fill_buf().is_ok_and(|start| !start.is_empty());
                if piped {
                    self.answer_file(Path::new("-"), at_once, answer)
                } else {
                    output::usage_error(&format!("give {what}, or a list of them with --file"))
                }
            }
            (None, words) => {
                let text = words.join(" ");
                output::result(Origin::argument(&text), answer(&text), self.json)
            }
        }
    }

    fn answer_file(
        &self,
        path: &Path,
        at_once: Threads,
        answer: impl Fn(&str) -> Result<Answer, Failure> + Sync,
    ) -> Exit {
        let reader = match open(path) {
            Ok(reader) => reader,
            Err(error) => {
                let failure =
                    Failure::new("io", format!("cannot read {}: {error}", path.display()));
                return output::result(Origin::argument(""), Err(failure), self.json);
            }
        };
        let work = |Line { number, text, guessed_column, .. }| {
            let (result, text) = match text {
                Ok(text) => (answer(&text), text),
                Err(error) => (Err(error.into()), String::new()),
            };
            // Thousands of results can wait for their turn, and only a failure shows its text.
            let text = if result.is_err() { text } else { String::new() };
            (number, guessed_column, result, text)
        };
        let (mut exit, mut told_column, mut is_empty) = (Exit::Answered, None, true);
        let lines = Lines::new(reader).take_while(|_| !interrupt::happened());
        batch::in_order(lines, at_once, work, |(line, guessed_column, result, text)| {
            is_empty = false;
            if let Some(column) = guessed_column
                && told_column.replace(column) != Some(column)
            {
                output::warning(&format!(
                    "line {line} has columns, and only column {column} is read; to read another, \
                     name it scramble, stickers, stack or moves in a header"
                ));
            }
            let origin = Origin { line, text: &text, in_file: true };
            if output::result(origin, result, self.json) == Exit::Failed {
                exit = Exit::Failed;
            }
            ControlFlow::Continue(())
        });
        // A robot may close its pipe unused, but an empty file is more likely a failed export.
        if is_empty && path != Path::new("-") && !interrupt::happened() {
            output::warning(&format!("there is no input in {}", path.display()));
        }
        exit
    }
}

fn open(path: &Path) -> io::Result<Box<dyn BufRead + Send>> {
    Ok(if path == Path::new("-") {
        Box::new(BufReader::new(io::stdin()))
    } else {
        Box::new(BufReader::new(File::open(path)?))
    })
}
