//! Where a command's inputs come from: its argument, a file or a pipe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::input::{Column, Line, Lines, Puzzle};
use puzzle_core::{Threads, batch};

use crate::exit_status::ExitStatus;
use crate::interrupt;
use crate::output::{self, Answer, Failure, Origin};

#[derive(Debug, Args)]
pub(crate) struct InputArgs {
    /// Answer each input of this list, table, timer's export or JSON, in order; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The column of the file that holds the inputs: its name, or its number counted from 1
    #[arg(long, value_name = "NAME|N")]
    column: Option<Column>,
    /// Each line of the file starts with a label, which is given back with its answer
    #[arg(long)]
    ids: bool,
    /// Print one JSON object for each answer
    #[arg(long)]
    pub(crate) json: bool,
}

/// A trait object, so that the reading of files is compiled once and not for each command.
type AnswerFn<'a> = dyn Fn(&str, Option<usize>) -> Result<Answer, Failure> + Sync + 'a;

/// The kind of input that a command reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InputKind<'a> {
    /// How a message names one, as in "a cube".
    pub(crate) what: &'a str,
    pub(crate) puzzle: Puzzle,
    /// The size that the flags have fixed.
    pub(crate) size: Option<usize>,
}

impl InputArgs {
    /// Whether a flag says how to read a file.
    pub(crate) fn has_file_layout_flags(&self) -> bool {
        self.column.is_some() || self.ids
    }

    /// Whether `--file` was given.
    pub(crate) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// The path of `--file`.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether `--file -` was given.
    pub(crate) fn is_stdin(&self) -> bool {
        self.file.as_deref() == Some(Path::new("-"))
    }

    /// Answers the argument, given as `words`, or else each line of the file or of a pipe.
    ///
    /// `answer` gets the text, and the size if its row names one. Up to `threads` lines are worked
    /// on at once.
    pub(crate) fn answer(
        &self,
        kind: InputKind<'_>,
        words: &[String],
        threads: Threads,
        answer: impl Fn(&str, Option<usize>) -> Result<Answer, Failure> + Sync,
    ) -> ExitStatus {
        if words.is_empty() {
            interrupt::spawn_watchdog();
        }
        let what = kind.what;
        match (&self.file, words) {
            (Some(path), []) => self.answer_file(path, kind, threads, &answer),
            (Some(_), _) => output::usage_error(&format!("give {what} or --file, but not both")),
            (None, []) => {
                let piped = !io::stdin().is_terminal()
                    && io::stdin().lock().fill_buf().is_ok_and(|start| !start.is_empty());
                if piped {
                    self.answer_file(Path::new("-"), kind, threads, &answer)
                } else {
                    output::usage_error(&format!("give {what}, or a list of them with --file"))
                }
            }
            (None, _) if self.has_file_layout_flags() => output::usage_error(&format!(
                "--column and --ids are for a file, and not for {what}"
            )),
            (None, words) => {
                let text = words.join(" ");
                output::result(Origin::argument(&text), answer(&text, None), self.json)
            }
        }
    }

    fn answer_file(
        &self,
        path: &Path,
        kind: InputKind<'_>,
        threads: Threads,
        answer: &AnswerFn<'_>,
    ) -> ExitStatus {
        let mut lines = match open(path) {
            Ok(reader) => Lines::new(reader).ids(self.ids).puzzle(kind.puzzle),
            Err(error) => {
                let failure =
                    Failure::new("io", format!("cannot read {}: {error}", path.display()));
                return output::result(Origin::argument(""), Err(failure), self.json);
            }
        };
        if let Some(column) = &self.column {
            lines = lines.column(column.clone());
        }
        if let Some(size) = kind.size {
            lines = lines.size(size);
        }
        let work = |Line { number, text, entry, id, size, warning, .. }| {
            let (result, text) = match text {
                Ok(text) => (answer(&text, size), text),
                Err(error) => (Err(error.into()), String::new()),
            };
            // Thousands of results can wait for their turn, and only a failure shows its text.
            let text = if result.is_err() { text } else { String::new() };
            (number, entry, id, warning, result, text)
        };
        let (mut exit, mut is_empty) = (ExitStatus::Success, true);
        let lines = lines.take_while(|_| !interrupt::happened());
        batch::in_order(lines, threads, work, |(line, entry, id, warning, result, text)| {
            is_empty = false;
            if let Some(warning) = warning {
                output::warning(&format!("line {line} {warning}"));
            }
            let origin = Origin { line, entry, id: id.as_deref(), text: &text, in_file: true };
            if output::result(origin, result, self.json) == ExitStatus::Failure {
                exit = ExitStatus::Failure;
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
