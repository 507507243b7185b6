//! `puzzles twisty count`.

use clap::Args;
use puzzle_core::twisty::{CountOptions, ToJson};

use super::puzzle_arg::{PuzzleArg, report_options};
use crate::exit_status::ExitStatus;
use crate::option_flags::OptionFlags;
use crate::output::{self, Answer, Origin};

#[derive(Debug, Args)]
pub(crate) struct CountArgs {
    #[command(flatten)]
    puzzle: PuzzleArg,
    #[command(flatten)]
    options: OptionFlags<CountOptions>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl CountArgs {
    pub(super) fn run(&self) -> Result<ExitStatus, ExitStatus> {
        let counted = self.puzzle.solver(self.json)?.count(&self.options.options());
        let counted = counted.map_err(|error| report_options(error, self.json))?;
        let (counts, total) = (&counted.counts, counted.counts.iter().sum::<u64>());
        let rows: Vec<_> = counts
            .iter()
            .enumerate()
            .map(|(distance, count)| format!("{distance}\t{count}"))
            .collect();
        let fields = output::json_value(&counted.to_json());
        let note = counted.is_complete.then(|| format!("{total} states in all"));
        let shortfall = (!counted.is_complete).then(|| {
            format!("the count ends at distance {}, and is not complete: it needs more --memory or time", counts.len() - 1)
        });
        let answer = Answer::new(rows.join("\n"), fields).with_note(note).with_warning(shortfall);
        Ok(output::result(Origin::argument(""), Ok(answer), self.json))
    }
}
