//! Runs the solver on another thread, for a solution or a hint.

use std::sync::{Arc, mpsc};

use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::{Game, Moves, Options, Solution, SolveError, Solver, Turn};

use super::action::SolveMethod;
use crate::play::background_job::BackgroundJob;

pub(super) struct BackgroundSolver {
    solver: Arc<Solver>,
    pub(super) warnings: mpsc::Receiver<String>,
    pub(super) job: Option<BackgroundJob<Result<Solution, SolveError>>>,
    /// Turns that are known to solve the cube. Hints follow them, or they could form a cycle.
    pub(super) plan: Option<Vec<Turn>>,
}

impl BackgroundSolver {
    pub(super) fn new() -> Self {
        let (sender, warnings) = mpsc::channel();
        let cache = Cache::new().on_warning(move |warning| _ = sender.send(warning.to_owned()));
        Self { solver: Solver::with_cache(cache).into(), warnings, job: None, plan: None }
    }

    pub(super) fn start(&mut self, game: &Game, kind: SolveMethod) {
        let options = Options::new().scheme(game.scheme());
        let options = match kind {
            SolveMethod::Short => options,
            SolveMethod::Optimal => options.optimal(true),
            SolveMethod::InStages(method) => options.method(method),
        };
        let (solver, cube) = (Arc::clone(&self.solver), game.cube());
        self.job = Some(BackgroundJob::start(move |control| {
            solver.solve(cube, &options.control(control))
        }));
    }

    /// Drops the search and updates the plan, after the cube has made `turn`.
    pub(super) fn record_turn(&mut self, turn: Turn) {
        self.job = None;
        self.plan = self.plan.take().map(|plan| {
            [turn.inverse()].into_iter().chain(plan).collect::<Moves>().simplify().turns().collect()
        });
    }
}
