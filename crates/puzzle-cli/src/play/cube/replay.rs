//! Plays a solution on the cube, turn by turn.

use std::time::Duration;

use crossterm::event::KeyCode::{Char, Delete, Esc, Left, Right};
use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{Game, Scheme, Solution, Turn};

use super::action::{Action, ReplayControl};
use crate::play::session::{Menu, Prompts, count_moves};

/// The time from one turn to the next, in milliseconds, from slow enough to follow by hand.
const TURN_INTERVALS: [u64; 6] = [4000, 2500, 1500, 900, 450, 200];
const DEFAULT_SPEED: usize = 3;

pub(super) struct Replay {
    solution: Solution,
    /// The colours at its start.
    scheme: Scheme,
    pub(super) done: usize,
    pub(super) is_playing: bool,
    speed: usize,
    waited: Duration,
}

impl Replay {
    pub(super) fn new(solution: Solution, scheme: Scheme) -> Self {
        Self {
            solution,
            scheme,
            done: 0,
            is_playing: true,
            speed: DEFAULT_SPEED,
            waited: Duration::ZERO,
        }
    }

    pub(super) fn turns(&self) -> &[Turn] {
        self.solution.turns()
    }

    pub(super) fn instructions(&self) -> Instructions {
        self.solution.instructions().scheme(self.scheme)
    }

    pub(super) fn menu(&self) -> Menu<Action> {
        let (control, has_more) = (Action::Replay, self.done < self.turns().len());
        let toggle = if self.is_playing { "Pause" } else { "Play" };
        Menu::new("Solution")
            .when(has_more, |menu| {
                menu.key(Char(' '), toggle, control(ReplayControl::Toggle)).key(
                    Right,
                    "Step forward",
                    control(ReplayControl::Forward),
                )
            })
            .keys(
                "←",
                "Step back",
                [Left, Delete].map(|key| (key, control(ReplayControl::Backward))),
            )
            .keys("+", "Faster", ['+', '='].map(|key| (Char(key), control(ReplayControl::Faster))))
            .letter('-', "Slower", control(ReplayControl::Slower))
            .letter('w', "Write the steps", Action::WriteInstructions)
            .key(Esc, "Stop here", Action::Back)
    }

    /// Gives the turn that the cube has made, if any.
    pub(super) fn control(
        &mut self,
        control: ReplayControl,
        game: &mut Game,
        prompts: &mut Prompts<Action>,
    ) -> Option<Turn> {
        match control {
            ReplayControl::Toggle => self.is_playing = !self.is_playing,
            ReplayControl::Faster => self.speed = (self.speed + 1).min(TURN_INTERVALS.len() - 1),
            ReplayControl::Slower => self.speed = self.speed.saturating_sub(1),
            ReplayControl::Forward => {
                self.is_playing = false;
                return self.advance(game, prompts);
            }
            ReplayControl::Backward => {
                self.is_playing = false;
                self.done = self.done.checked_sub(1)?;
                self.explain(prompts);
                return game.undo().map(Turn::inverse);
            }
        }
        if matches!(control, ReplayControl::Faster | ReplayControl::Slower) {
            prompts.info(format_args!(
                "A turn every {} s.",
                TURN_INTERVALS[self.speed] as f64 / 1000.0
            ));
        }
        None
    }

    pub(super) fn tick(
        &mut self,
        elapsed: Duration,
        game: &mut Game,
        prompts: &mut Prompts<Action>,
    ) -> Option<Turn> {
        let is_running = self.is_playing && !prompts.is_asking();
        self.waited = if is_running { self.waited + elapsed } else { Duration::ZERO };
        if self.waited < Duration::from_millis(TURN_INTERVALS[self.speed]) {
            return None;
        }
        self.waited = Duration::ZERO;
        self.advance(game, prompts)
    }

    fn advance(&mut self, game: &mut Game, prompts: &mut Prompts<Action>) -> Option<Turn> {
        let turn = *self.turns().get(self.done)?;
        game.turn(turn);
        self.done += 1;
        self.is_playing &= self.done < self.turns().len();
        self.explain(prompts);
        Some(turn)
    }

    /// Says what the last turn was for, where the method can tell.
    fn explain(&self, prompts: &mut Prompts<Action>) {
        let mut purposes = self.solution.stages().iter().zip(1..).flat_map(|(stage, number)| {
            stage
                .steps()
                .iter()
                .flat_map(move |step| step.turns().map(move |_| (number, stage, step)))
        });
        if self.done == self.turns().len() {
            prompts.mark_stale();
            prompts.success(format_args!("Solved in {}.", count_moves(self.done)));
        } else if let Some((number, stage, step)) = purposes.nth(self.done.saturating_sub(1)) {
            prompts.mark_stale();
            prompts.advice(format_args!("Stage {number}: {}", stage.name()));
            prompts.info(step.purpose());
        } else if !self.is_playing {
            prompts.info("Paused.");
        }
    }
}
