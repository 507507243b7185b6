//! `puzzles reverse compare`.

use clap::Args;
use puzzle_core::reverse::{self, CompareError, Histogram, Solution, Strategy};
use puzzle_core::{Control, Threads};
use serde_json::{Map, Value, json};

use super::input_args::StackInputArgs;
use super::solve::{fields, text_or_json};
use crate::exit_status::ExitStatus;
use crate::option_flags::OptionFlags;
use crate::output::{self, Answer, Origin};

/// The longest bar, which lets four columns fit in 80.
const BAR_WIDTH: usize = 8;

#[derive(Debug, Args)]
pub(crate) struct CompareArgs {
    #[command(flatten)]
    stacks: StackInputArgs,
    /// Compare over all stacks of this many numbers, with a histogram
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    limits: OptionFlags<Control>,
}

impl CompareArgs {
    pub(super) fn run(self) -> ExitStatus {
        let control = self.limits.options();
        match self.size {
            Some(_) if self.stacks.are_given() => {
                output::usage_error("give stacks or --size, but not both")
            }
            Some(size) => {
                let result = reverse::compare_all(size, &control);
                if let Err(error @ CompareError::Size(_)) = &result {
                    return output::usage_error(&error.to_string());
                }
                let answer = result.map(|columns| over_all(size, &columns)).map_err(Into::into);
                output::result(Origin::argument(""), answer, self.stacks.inputs.json)
            }
            None => self.stacks.answer("--size or a stack", Threads::ONE, |stack| {
                on_one(&reverse::compare(stack, &control), self.stacks.inputs.json)
            }),
        }
    }
}

fn on_one(solutions: &[(Strategy, Solution)], as_json: bool) -> Answer {
    let bound = solutions.iter().map(|(_, solution)| solution.lower_bound()).max().unwrap_or(0);
    let text = || {
        let mut lines = vec![format!("{:11}  length  flips", "strategy")];
        for (strategy, solution) in solutions {
            lines.push(format!("{strategy:11}  {:6}  {solution}", solution.length()));
        }
        lines.push(format!("{:11}  {bound:6}", "lower bound"));
        joined(&lines)
    };
    text_or_json(as_json, text, || {
        let strategies = solutions.iter().map(|(by, solution)| (by.name(), fields(solution)));
        // `json!` would copy every flip and reason.
        [("strategies", strategies.collect()), ("lower_bound", Value::from(bound))]
            .into_iter()
            .collect()
    })
}

fn over_all(size: usize, columns: &[(Strategy, Histogram)]) -> Answer {
    let histograms = || columns.iter().map(|(_, histogram)| histogram);
    let stacks = histograms().next().map_or(0, Histogram::total);
    let worst = histograms().map(Histogram::worst).max().unwrap_or(0);
    let tallest = histograms().flat_map(Histogram::counts).copied().max().unwrap_or(1);
    let digits = tallest.to_string().len().max("0.0000".len());
    let width = digits + 1 + BAR_WIDTH;
    let row = |label: &str, cell: &dyn Fn(Strategy, &Histogram) -> String| {
        let cells = columns.iter().map(|(name, column)| format!("{:width$}", cell(*name, column)));
        format!("{label:>5}  {}", cells.collect::<Vec<_>>().join(" "))
    };

    let mut lines = vec![row("flips", &|strategy, _| strategy.to_string())];
    lines.extend((0..=worst).map(|length| {
        row(&length.to_string(), &|_, histogram| match histogram.counts().get(length) {
            Some(&count) => format!("{count:digits$} {}", bar(count, tallest)),
            None => String::new(),
        })
    }));
    lines.push(row("mean", &|_, histogram| format!("{:digits$.4}", histogram.mean())));
    lines.push(row("worst", &|_, histogram| format!("{:digits$}", histogram.worst())));

    let summary = |(strategy, histogram): &(Strategy, Histogram)| {
        let (mean, worst, counts) = (histogram.mean(), histogram.worst(), histogram.counts());
        (strategy.to_string(), json!({ "mean": mean, "worst": worst, "histogram": counts }))
    };
    let strategies: Map<_, _> = columns.iter().map(summary).collect();
    Answer::new(joined(&lines), json!({ "size": size, "stacks": stacks, "strategies": strategies }))
}

fn bar(count: u64, tallest: u64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (count * 8 * BAR_WIDTH as u64 / tallest) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
