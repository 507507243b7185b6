//! `puzzles cube solve`.

use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::cube::cache::Loading;
use puzzle_core::cube::goals::Goal;
use puzzle_core::cube::{
    Face, Method, Metric, Options, Scheme, Size, Solution, SolveError, Solver, sol,
};
use puzzle_core::files::IfExists;
use puzzle_core::{Diagnostic, units};

use super::format_solution;
use super::input_args::CubeInputArgs;
use super::parsed_cube::ParsedCube;
use crate::choices::offering;
use crate::exit_status::ExitStatus;
use crate::input_args::InputArgs;
use crate::output::{self, Answer, Failure, Origin};
use crate::search::SearchArgs;
use crate::tables;

#[derive(Debug, Args)]
#[command(after_help = "\
With no limit, a cube gets at most 20 moves. --max-length gives the first answer within it, or an \
error. --time keeps improving until it is up. With both, the first answer within the limit must \
come in time.")]
pub(crate) struct Solve {
    /// Stickers in the face order U R F D L B, in any six symbols; a cubie string; or a scramble
    cube: Vec<String>,
    /// Accept no longer solution
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    /// Prove the solution shortest; a hard cube needs a table, which is built once
    #[arg(long)]
    optimal: bool,
    /// Give this many distinct solutions, best first
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: usize,
    /// Solve to this cube instead of the solved one; in the same colours, it may be held any way
    #[arg(long, value_name = "CUBE")]
    to: Option<String>,
    /// What counts as a move
    #[arg(long, default_value_t, value_parser = offering::<Metric>(Metric::ALL))]
    metric: Metric,
    /// Never turn this face
    #[arg(long, value_name = "FACE", value_parser = offering::<Face>(Face::ALL))]
    without: Option<Face>,
    /// Solve only this part; name a face as in cross:U
    #[arg(long, value_name = "NAME", value_parser = offering::<Goal>(Goal::NAMES))]
    goal: Option<Goal>,
    /// Few moves, or the beginner's method in stages
    #[arg(long, default_value_t, value_parser = offering::<Method>(Method::ALL))]
    method: Method,
    /// Use the best tables that fit in this, such as 700MB or 2GiB
    #[arg(long, value_name = "SIZE", value_parser = units::parse_size)]
    memory: Option<u64>,
    /// Map cached tables, so that processes share one copy; it solves more slowly
    #[arg(long)]
    shared: bool,
    #[command(flatten)]
    saving: Saving,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    source: CubeInputArgs,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Debug, Args)]
struct Saving {
    /// Also write the solution in plain language; .SOL is added to a name with no extension,
    /// and - prints it
    #[arg(long, value_name = "FILE", requires = "cube")]
    sol: Option<PathBuf>,
    /// Let --sol replace a file
    #[arg(long, requires = "sol")]
    force: bool,
    /// The colours that --sol names to say how to hold the cube, as for `cube show`
    #[arg(long, value_name = "COLOURS", requires = "sol")]
    scheme: Option<Scheme>,
}

impl Solve {
    pub(crate) fn run(&self) -> ExitStatus {
        let solver = Solver::with_cache(tables::cache().loading(if self.shared {
            Loading::Shared
        } else {
            Loading::Private
        }));
        let options = match self.checked_options(&solver) {
            Ok(options) => options,
            Err(exit) => return exit,
        };
        let is_batch = self.cube.is_empty();
        let (at_once, options) =
            if is_batch { options.for_batch() } else { (self.search.threads(), options) };
        let saved = std::sync::OnceLock::new();
        let exit = self.source.answer(&self.inputs, &self.cube, at_once, |given| {
            let solutions = solver.solutions(given.input.clone(), &options)?;
            let mut answer = self.answer(&solutions, given, is_batch);
            saved.get_or_init(|| self.saving.save(&solutions[0], given, &mut answer));
            Ok(answer)
        });
        // After the answer, so that a long search is not lost to a file that cannot be written.
        match saved.into_inner() {
            Some(Err(failure)) => {
                output::result(Origin::argument(""), Err(failure), self.inputs.json)
            }
            _ => exit,
        }
    }

    /// The options, if they can work. If not, that has been reported.
    fn checked_options(&self, solver: &Solver) -> Result<Options, ExitStatus> {
        let mut options = Options::new()
            .optimal(self.optimal)
            .count(self.count)
            .metric(self.metric)
            .method(self.method)
            .control(self.search.control());
        if let Some(length) = self.max_length {
            options = options.max_length(length);
        }
        if let Some(face) = self.without {
            options = options.without(face);
        }
        if let Some(goal) = self.goal {
            options = options.goal(goal);
        }
        if let Some(bytes) = self.memory {
            options = options.memory(bytes);
        }
        let mut size = self.source.size;
        if let Some(text) = &self.to {
            let target =
                self.source.without_forced_format().read_option("--to", text, self.inputs.json)?;
            size = size.or(Some(target.cube().size()));
            options = options.to(target);
        }

        let refused = |error: SolveError| match error.kind() {
            "conflicting_options" | "bad_count" => output::usage_error(&error.to_string()),
            _ => output::result(Origin::argument(""), Err(error.into()), self.inputs.json),
        };
        let size = size.unwrap_or_default();
        solver.check(size, &options).map_err(refused)?;
        self.warn_of_idle_flags(size);
        // A robot opens the pipe before it has a cube, and then wants no wait.
        if self.inputs.is_stdin() && size == Size::Three && !self.optimal {
            solver.prepare(&options).map_err(refused)?;
        }
        Ok(options)
    }

    /// Released scripts may pass these, so they are not refused.
    fn warn_of_idle_flags(&self, size: Size) {
        let has_no_tables =
            size == Size::Two || self.goal.is_some() || self.method == Method::Layers;
        if has_no_tables && (self.memory.is_some() || self.shared) {
            output::warning(
                "--memory and --shared have no effect here, since this search has no large table",
            );
        }
        if self.count > 1 && self.saving.sol.is_some() {
            output::warning("--sol has only the best of the --count solutions");
        }
    }

    fn answer(&self, solutions: &[Solution], given: &ParsedCube, is_batch: bool) -> Answer {
        let text = if is_batch { ToString::to_string } else { format_solution::with_stages };
        let lines: Vec<String> = solutions.iter().map(text).collect();
        let best = &solutions[0];
        let shortfall = if self.optimal && !best.is_optimal() {
            Some(format!(
                "not proved shortest: it has {} moves, and none has fewer than {}",
                best.length(),
                best.lower_bound()
            ))
        } else if solutions.len() < self.count {
            let reason = if best.was_cut_short() {
                "were found in the budget"
            } else {
                "exist within the limits"
            };
            Some(format!("only {} of the {} solutions {reason}", solutions.len(), self.count))
        } else {
            None
        };
        let text = lines.join(if is_batch { "\t" } else { "\n" });
        let json = format_solution::json_array(solutions, self.count > 1);
        given.annotate(Answer::new(text, json).with_note(shortfall))
    }
}

impl Saving {
    fn save(
        &self,
        solution: &Solution,
        given: &ParsedCube,
        answer: &mut Answer,
    ) -> Result<(), Failure> {
        let Some(path) = &self.sol else { return Ok(()) };
        let mut instructions = solution.instructions();
        if let Some(scheme) = given.scheme(self.scheme) {
            instructions = instructions.scheme(scheme);
        }
        if path == Path::new("-") {
            instructions.to_string().trim_end().clone_into(&mut answer.text);
            answer.json[0]["instructions"] = answer.text.as_str().into();
            return Ok(());
        }
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        sol::save(path, &instructions, if_exists).map(drop).map_err(|error| {
            let mut failure = Failure::from(error);
            if failure.0.kind == "file_exists" {
                failure.0.message += "; add --force to replace it";
            }
            failure
        })
    }
}
