//! `puzzles reverse solve`.

use std::fmt::Write;

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::reverse::{self, BurntStack, Options, Solution, Stack};
use serde_json::{Value, json};

use super::input_args::StackInputArgs;
use crate::exit_status::ExitStatus;
use crate::option_flags::OptionFlags;
use crate::output::Answer;

/// `--explain` shows no more of each stack than this.
const MOST_NUMBERS_SHOWN: usize = 30;

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    stacks: StackInputArgs,
    #[command(flatten)]
    options: OptionFlags<Options>,
    /// Burnt pancakes: a flip turns each over, and a minus sign is one that is upside down
    #[arg(long)]
    burnt: bool,
    /// Show the stack after each flip, and the reason for it if the strategy has one
    #[arg(long)]
    explain: bool,
}

impl SolveArgs {
    pub(super) fn run(self) -> ExitStatus {
        let options = self.options.options();
        if self.burnt {
            let size = |stack: &BurntStack| stack.numbers().len();
            return self.stacks.answer_as("a stack", Threads::ONE, size, |stack, _| {
                let solution = reverse::solve_burnt(stack, &options);
                let text = || {
                    if self.explain { burnt_steps(stack, &solution) } else { solution.to_string() }
                };
                text_or_json(self.stacks.inputs.json, text, || fields(&solution))
                    .with_note(note(&solution, &options))
            });
        }
        // One stack can take far longer than all the rest, so each has every thread in turn.
        self.stacks.answer("a stack", Threads::ONE, |stack| {
            let solution = reverse::solve(stack, &options);
            let text = || if self.explain { steps(stack, &solution) } else { solution.to_string() };
            text_or_json(self.stacks.inputs.json, text, || fields(&solution))
                .with_note(note(&solution, &options))
        })
    }
}

fn note(solution: &Solution, options: &Options) -> Option<String> {
    if solution.flips().is_empty() {
        Some("already sorted".to_owned())
    } else if options.searches() && !solution.is_optimal() {
        let (length, bound) = (solution.length(), solution.lower_bound());
        Some(format!("{length} flips, not proved optimal: at least {bound} are needed"))
    } else {
        None
    }
}

/// The text or the JSON alone, since for a long stack each takes as long as the solving.
pub(super) fn text_or_json(
    as_json: bool,
    text: impl FnOnce() -> String,
    json: impl FnOnce() -> Value,
) -> Answer {
    if as_json { Answer::new("", json()) } else { Answer::new(text(), Value::Null) }
}

pub(super) fn fields(solution: &Solution) -> Value {
    let mut fields = json!({
        "flips": solution.flips(),
        "length": solution.length(),
        "optimal": solution.is_optimal(),
        "lower_bound": solution.lower_bound(),
    });
    if !solution.reasons().is_empty() {
        // One buffer, since a string that starts empty grows several times.
        let mut words = String::new();
        let spell = |reason| {
            words.clear();
            let _ = write!(words, "{reason}");
            words.clone()
        };
        fields["reasons"] = solution.reasons().iter().map(spell).collect();
    }
    fields
}

fn steps(stack: &Stack, solution: &Solution) -> String {
    let width = stack.size().to_string().len();
    let spelled: Vec<_> = (0..=stack.size()).map(|number| format!(" {number}")).collect();
    let show_front = |text: &mut String, stack: &Stack| {
        let shown = stack.numbers().iter().take(MOST_NUMBERS_SHOWN);
        text.extend(shown.map(|&number| spelled[usize::from(number)].as_str()));
        text.extend((stack.size() > MOST_NUMBERS_SHOWN).then_some(" …"));
    };
    let (mut text, mut stack) = (" ".repeat(width + 1), stack.clone());
    show_front(&mut text, &stack);
    for (index, &flip) in solution.flips().iter().enumerate() {
        stack.flip(flip).expect("a solution fits its stack");
        let _ = write!(text, "\n{flip:width$}:");
        show_front(&mut text, &stack);
        if let Some(reason) = solution.reasons().get(index) {
            let _ = write!(text, "  {reason}");
        }
    }
    text
}

fn burnt_steps(stack: &BurntStack, solution: &Solution) -> String {
    let (size, mut stack) = (stack.numbers().len(), stack.clone());
    let width = size.to_string().len();
    let front = |stack: &BurntStack| {
        let shown: Vec<_> =
            stack.numbers().iter().take(MOST_NUMBERS_SHOWN).map(i16::to_string).collect();
        shown.join(" ") + if size > MOST_NUMBERS_SHOWN { " …" } else { "" }
    };
    let mut text = format!("{:width$}  {}", "", front(&stack));
    for &flip in solution.flips() {
        stack.flip(flip).expect("a solution fits its stack");
        let _ = write!(text, "\n{flip:width$}: {}", front(&stack));
    }
    text
}
