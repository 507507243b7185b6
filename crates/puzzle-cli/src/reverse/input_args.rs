//! The arguments that give a command its stacks.

use std::str::FromStr;

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::input::{LineError, Puzzle};
use puzzle_core::reverse::{BurntStack, Stack, StackError};

use crate::exit_status::ExitStatus;
use crate::input_args::{InputArgs, InputKind};
use crate::output::Answer;

#[derive(Debug, Args)]
pub(super) struct StackInputArgs {
    /// Distinct integers from left to right, such as 3 1 2, "[3, 1, 2]" or 312
    // Separate from `numbers`, so that it can be "-3 5 1" and flags can still follow.
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    stack: Option<String>,
    #[arg(hide = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    #[command(flatten)]
    pub(super) inputs: InputArgs,
}

impl StackInputArgs {
    pub(super) fn are_given(&self) -> bool {
        self.stack.is_some() || self.inputs.has_file() || self.inputs.has_file_layout_flags()
    }

    pub(super) fn answer(
        &self,
        what: &str,
        threads: Threads,
        answer: impl Fn(&Stack) -> Answer + Sync,
    ) -> ExitStatus {
        self.answer_as(what, threads, Stack::size, |stack, text| {
            let warning = "the stack looks signed, but its numbers are only ranked, so -2 is less than -1; \
                           for burnt pancakes, use reverse solve --burnt";
            answer(stack).with_warning(BurntStack::is_likely_text(text).then_some(warning))
        })
    }

    /// Answers each input as a stack of some kind, and with its text.
    pub(super) fn answer_as<S: FromStr<Err = StackError>>(
        &self,
        what: &str,
        threads: Threads,
        size_of: fn(&S) -> usize,
        answer: impl Fn(&S, &str) -> Answer + Sync,
    ) -> ExitStatus {
        let words: Vec<_> = self.stack.iter().chain(&self.numbers).cloned().collect();
        let kind = InputKind { what, puzzle: Puzzle::Reverse, size: None, scans: None };
        self.inputs.answer(kind, &words, threads, |text, size| {
            let stack: S = text.parse()?;
            match size.filter(|&size| size != size_of(&stack)) {
                Some(size) => Err(LineError::other_size(size, size_of(&stack)).into()),
                None => Ok(answer(&stack, text)),
            }
        })
    }
}

fn not_a_flag(word: &str) -> Result<String, &'static str> {
    match word.strip_prefix('-') {
        Some(rest) if !rest.starts_with(|symbol: char| symbol.is_ascii_digit()) => {
            Err("this command has no such option")
        }
        _ => Ok(word.to_owned()),
    }
}
