//! `puzzles reverse solve`.

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::reverse::{self, Options, Solution, Stack, Strategy};
use serde_json::{Value, json};

use super::stacks::Stacks;
use crate::answer::{Answer, Exit};
use crate::choices::offering;
use crate::search::SearchArgs;

/// `--explain` shows no more of each stack than this.
const MOST_NUMBERS_SHOWN: usize = 30;

#[derive(Debug, Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    stacks: Stacks,
    /// How to solve; auto proves the optimum where that takes under a second
    #[arg(long, default_value_t, value_parser = offering::<Strategy>(Strategy::ALL))]
    strategy: Strategy,
    /// Show the stack after each flip, and the reason for it if the strategy has one
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Solve {
    pub(super) fn run(self) -> Exit {
        let options = Options::new().control(self.search.control()).strategy(self.strategy);
        // One stack can take far longer than all the rest, so each has every thread in turn.
        self.stacks.answer("a stack", Threads::ONE, |stack| {
            let solution = reverse::solve(stack, &options);
            let text = if self.explain { steps(stack, &solution) } else { solution.to_string() };
            Answer::new(text, fields(&solution, self.stacks.inputs.json))
                .with_note(self.note(&solution))
        })
    }

    fn note(&self, solution: &Solution) -> Option<String> {
        let searched = !matches!(self.strategy, Strategy::Heuristic | Strategy::Algorithmic);
        if solution.flips().is_empty() {
            Some("already sorted".to_owned())
        } else if searched && !solution.is_optimal() {
            let (length, bound) = (solution.length(), solution.lower_bound());
            Some(format!("{length} flips, not proved optimal: at least {bound} are needed"))
        } else {
            None
        }
    }
}

/// The JSON of `solution`, if it is wanted. For a long stack it takes as long as the solving.
pub(super) fn fields(solution: &Solution, is_wanted: bool) -> Value {
    if !is_wanted {
        return Value::Null;
    }
    let mut fields = json!({
        "flips": solution.flips(),
        "length": solution.length(),
        "optimal": solution.is_optimal(),
        "lower_bound": solution.lower_bound(),
    });
    if !solution.reasons().is_empty() {
        fields["reasons"] = solution.reasons().iter().map(ToString::to_string).collect();
    }
    fields
}

fn steps(stack: &Stack, solution: &Solution) -> String {
    let width = stack.size().to_string().len();
    let mut stack = stack.clone();
    let mut lines = vec![format!("{:width$}  {}", "", front(&stack))];
    for (index, &flip) in solution.flips().iter().enumerate() {
        stack.flip(flip).expect("a solution fits its stack");
        let reason = solution.reasons().get(index).map(|reason| format!("  {reason}"));
        lines.push(format!("{flip:width$}: {}{}", front(&stack), reason.unwrap_or_default()));
    }
    lines.join("\n")
}

fn front(stack: &Stack) -> String {
    let shown = stack.numbers().iter().take(MOST_NUMBERS_SHOWN).map(u16::to_string);
    let more = (stack.size() > MOST_NUMBERS_SHOWN).then(|| "…".to_owned());
    shown.chain(more).collect::<Vec<_>>().join(" ")
}
