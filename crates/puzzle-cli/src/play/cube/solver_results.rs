//! Shows a finished search as a solution or as a hint.

use puzzle_core::cube::{Solution, sol};

use super::action::Action;
use super::grip;
use super::replay::Replay;
use super::state::{CubeScreen, Mode};
use crate::play::background_job::BackgroundJob;
use crate::play::session::{Prompts, count_moves, sentence};

impl CubeScreen {
    pub(super) fn poll_solver(&mut self, prompts: &mut Prompts<Action>) {
        for warning in self.search.warnings.try_iter() {
            prompts.error(sentence(warning));
        }
        // A result may ask a question, which must not replace one that is open.
        if prompts.is_asking() {
            return;
        }
        let Some(outcome) = BackgroundJob::finish(&mut self.search.job) else { return };
        prompts.mark_stale();
        match (outcome, &self.mode) {
            (Ok(solution), Mode::Searching) => self.start_replay(solution, prompts),
            (Ok(solution), _) => self.hint(&solution, prompts),
            (Err(error), mode) => {
                prompts.error(sentence(error));
                if matches!(mode, Mode::Searching) {
                    self.mode = Mode::ChoosingSolveKind;
                }
            }
        }
    }

    fn start_replay(&mut self, solution: Solution, prompts: &mut Prompts<Action>) {
        let proof = if solution.is_optimal() { ", and none is shorter" } else { "" };
        let replay = Replay::new(solution);
        prompts.success(format_args!("Found a solution of {}{proof}.", replay.length()));
        prompts.info(grip::request(&self.game));
        prompts.confirm_action("Save the steps to a .SOL file?", Action::WriteInstructions);
        self.mode = Mode::Replaying(replay.into());
    }

    fn hint(&mut self, found: &Solution, prompts: &mut Prompts<Action>) {
        let known = self.search.plan.take().filter(|plan| plan.len() <= found.length());
        let plan = self.search.plan.insert(known.unwrap_or_else(|| found.turns().to_vec()));
        if let Some(&turn) = plan.first() {
            prompts.advice(format_args!("Hint: {turn}. {}.", sol::describe(turn)));
            prompts.info(format_args!("Solved in {} from here.", count_moves(plan.len())));
        }
    }
}
