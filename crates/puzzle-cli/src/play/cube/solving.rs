//! Asking the solver for a solution or a hint.

use std::sync::{Arc, mpsc};

use puzzle_core::cube::cache::Cache;
use puzzle_core::cube::{AnyCube, Method, Moves, Options, Solution, SolveError, Solver, Turn, sol};

use super::replay::Replay;
use super::{Action, Mode, Table};
use crate::play::job::Job;
use crate::play::shell::{Desk, moves, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Way {
    Short,
    Optimal,
    Layers,
}

pub(super) struct Solving {
    solver: Arc<Solver>,
    warnings: mpsc::Receiver<String>,
    pub(super) job: Option<Job<Result<Solution, SolveError>>>,
    /// Turns that are known to solve the cube. Hints keep to them, or they could go in circles.
    pub(super) plan: Option<Vec<Turn>>,
}

impl Solving {
    pub(super) fn new() -> Self {
        let (sender, warnings) = mpsc::channel();
        let cache = Cache::new().on_warning(move |warning| _ = sender.send(warning.to_owned()));
        Self { solver: Solver::with_cache(cache).into(), warnings, job: None, plan: None }
    }

    pub(super) fn start(&mut self, cube: AnyCube, way: Way) {
        let method = if way == Way::Layers { Method::Layers } else { Method::Short };
        let options = Options::new().method(method).optimal(way == Way::Optimal);
        let solver = Arc::clone(&self.solver);
        self.job = Some(Job::start(move |control| solver.solve(cube, &options.control(control))));
    }

    /// The cube has made `turn`.
    pub(super) fn follow(&mut self, turn: Turn) {
        self.job = None;
        self.plan = self.plan.take().map(|plan| {
            [turn.inverse()].into_iter().chain(plan).collect::<Moves>().simplify().turns().collect()
        });
    }
}

impl Table {
    pub(super) fn poll_solver(&mut self, desk: &mut Desk<Action>) {
        for warning in self.solving.warnings.try_iter() {
            desk.refuse(sentence(warning));
        }
        // A question that is open must not be swept away by the next one.
        if desk.is_asking() {
            return;
        }
        let Some(outcome) = Job::finish(&mut self.solving.job) else { return };
        desk.turn_page();
        match (outcome, &self.mode) {
            (Ok(solution), Mode::Searching) => self.present(solution, desk),
            (Ok(solution), _) => self.hint(&solution, desk),
            (Err(error), mode) => {
                desk.refuse(sentence(error));
                if matches!(mode, Mode::Searching) {
                    self.mode = Mode::Choosing;
                }
            }
        }
    }

    fn present(&mut self, solution: Solution, desk: &mut Desk<Action>) {
        let proof = if solution.is_optimal() { ", and none is shorter" } else { "" };
        desk.cheer(format_args!("Found a solution of {}{proof}.", moves(solution.length())));
        desk.offer("Save the steps to a .SOL file?", Action::Write);
        self.mode = Mode::Replaying(Replay::new(solution, self.game.scheme()));
    }

    fn hint(&mut self, found: &Solution, desk: &mut Desk<Action>) {
        let known = self.solving.plan.take().filter(|plan| plan.len() <= found.length());
        let plan = self.solving.plan.insert(known.unwrap_or_else(|| found.turns().to_vec()));
        if let Some(&turn) = plan.first() {
            desk.advise(format_args!("Hint: {turn}. {}.", sol::describe(turn)));
            desk.say(format_args!("Solved in {} from here.", moves(plan.len())));
        }
    }
}
