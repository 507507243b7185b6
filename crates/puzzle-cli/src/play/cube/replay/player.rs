//! How far a solution has been played, and the keys and the timer that move it on.

use std::ops::Range;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, Delete, Esc, Left, Right};
use puzzle_core::cube::layers::{Stage, Step};
use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{Moves, Solution};

use crate::play::cube::action::{Action, ReplayControl};
use crate::play::cube::state::Change;
use crate::play::session::{Menu, Prompts};

/// The time from one move to the next, in milliseconds, from slow enough to follow by hand.
const MOVE_INTERVALS: [u64; 6] = [4000, 2500, 1500, 900, 450, 200];
const DEFAULT_SPEED: usize = 3;

/// What the screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Showing {
    /// How to hold the cube, before anything else.
    Grip,
    /// What to look for, before the first move of a step.
    Look,
    Change(Change),
    /// That there is no further move.
    End,
}

/// A step of a method, and where it is in the solution.
pub(super) struct PlacedStep<'a> {
    pub(super) stage_number: usize,
    pub(super) stage: &'a Stage,
    pub(super) step: &'a Step,
    pub(super) moves: Range<usize>,
}

pub(in crate::play::cube) struct Replay {
    pub(super) solution: Solution,
    pub(super) moves: Moves,
    pub(super) done: usize,
    pub(super) showing: Showing,
    pub(in crate::play::cube) is_playing: bool,
    speed: usize,
    waited: Duration,
}

impl Replay {
    /// It starts paused.
    pub(in crate::play::cube) fn new(solution: Solution) -> Self {
        Self {
            moves: solution.moves(),
            solution,
            done: 0,
            showing: Showing::Grip,
            is_playing: false,
            speed: DEFAULT_SPEED,
            waited: Duration::ZERO,
        }
    }

    pub(in crate::play::cube) fn instructions(&self) -> Instructions {
        self.solution.instructions()
    }

    pub(in crate::play::cube) fn menu(&self) -> Menu<Action> {
        let control = Action::Replay;
        let toggle = if self.is_playing { "Pause" } else { "Play" };
        Menu::new("Solution")
            .when(self.done < self.moves.len(), |menu| {
                menu.key(Char(' '), toggle, control(ReplayControl::Toggle))
            })
            .key(Right, "Step forward", control(ReplayControl::Forward))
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

    pub(in crate::play::cube) fn control(
        &mut self,
        control: ReplayControl,
        prompts: &mut Prompts<Action>,
    ) -> Option<Change> {
        match control {
            ReplayControl::Toggle => self.is_playing = !self.is_playing,
            ReplayControl::Faster => self.set_speed(self.speed + 1, prompts),
            ReplayControl::Slower => self.set_speed(self.speed.saturating_sub(1), prompts),
            ReplayControl::Forward => {
                self.is_playing = false;
                return self.advance(prompts);
            }
            ReplayControl::Backward => {
                self.is_playing = false;
                if self.done == 0 {
                    return self.show(Showing::Grip, prompts);
                }
                self.done -= 1;
                return self
                    .show(Showing::Change(Change::TakeBack(self.moves[self.done])), prompts);
            }
        }
        self.explain(prompts);
        None
    }

    pub(in crate::play::cube) fn tick(
        &mut self,
        elapsed: Duration,
        prompts: &mut Prompts<Action>,
    ) -> Option<Change> {
        let is_running = self.is_playing && !prompts.is_asking();
        self.waited = if is_running { self.waited + elapsed } else { Duration::ZERO };
        if self.waited < Duration::from_millis(MOVE_INTERVALS[self.speed]) {
            return None;
        }
        self.waited = Duration::ZERO;
        self.advance(prompts)
    }

    /// The step of the move at `index`, if the solution has steps.
    pub(super) fn step_at(&self, index: usize) -> Option<PlacedStep<'_>> {
        let mut end = 0;
        (self.solution.stages().iter().zip(1..))
            .flat_map(|(stage, number)| stage.steps().iter().map(move |step| (number, stage, step)))
            .find_map(|(stage_number, stage, step)| {
                let moves = end..end + step.moves().len();
                end = moves.end;
                moves.contains(&index).then_some(PlacedStep { stage_number, stage, step, moves })
            })
    }

    fn set_speed(&mut self, speed: usize, prompts: &mut Prompts<Action>) {
        self.speed = speed.min(MOVE_INTERVALS.len() - 1);
        let seconds = Duration::from_millis(MOVE_INTERVALS[self.speed]).as_secs_f64();
        prompts.info(format_args!("A move every {seconds} s."));
    }

    fn advance(&mut self, prompts: &mut Prompts<Action>) -> Option<Change> {
        let Some(&next) = self.moves.get(self.done) else {
            return self.show(Showing::End, prompts);
        };
        if self.is_look_due() {
            return self.show(Showing::Look, prompts);
        }
        self.done += 1;
        self.is_playing &= self.done < self.moves.len();
        self.show(Showing::Change(Change::Make(next)), prompts)
    }

    /// Whether the next move starts a step whose look is not on the screen yet.
    fn is_look_due(&self) -> bool {
        matches!(self.showing, Showing::Grip | Showing::Change(Change::Make(_)))
            && (self.step_at(self.done))
                .is_some_and(|next| next.moves.start == self.done && !next.step.look().is_empty())
    }

    fn show(&mut self, showing: Showing, prompts: &mut Prompts<Action>) -> Option<Change> {
        self.showing = showing;
        prompts.mark_stale();
        self.explain(prompts);
        if let Showing::Change(change) = showing { Some(change) } else { None }
    }
}
