//! A solution, played on the cube.

use std::time::Duration;

use puzzle_core::cube::sol::Instructions;
use puzzle_core::cube::{Game, Scheme, Solution, Turn};
use ratatui::crossterm::event::KeyCode::{Char, Delete, Esc, Left, Right};

use super::Action;
use crate::play::shell::{Desk, Menu, moves};

/// The time from one turn to the next, in milliseconds, from slow enough to follow by hand.
const PACES: [u64; 6] = [4000, 2500, 1500, 900, 450, 200];
const USUAL_PACE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Cue {
    Toggle,
    Forward,
    Backward,
    Faster,
    Slower,
}

pub(super) struct Replay {
    solution: Solution,
    /// The colours at its start.
    scheme: Scheme,
    pub(super) done: usize,
    pub(super) is_playing: bool,
    pace: usize,
    waited: Duration,
}

impl Replay {
    pub(super) fn new(solution: Solution, scheme: Scheme) -> Self {
        Self {
            solution,
            scheme,
            done: 0,
            is_playing: true,
            pace: USUAL_PACE,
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
        let (cue, has_more) = (Action::Cue, self.done < self.turns().len());
        let toggle = if self.is_playing { "Pause" } else { "Play" };
        Menu::new("Solution")
            .when(has_more, |menu| {
                menu.key(Char(' '), toggle, cue(Cue::Toggle)).key(
                    Right,
                    "Step forward",
                    cue(Cue::Forward),
                )
            })
            .keys("←", "Step back", [Left, Delete].map(|key| (key, cue(Cue::Backward))))
            .keys("+", "Faster", ['+', '='].map(|key| (Char(key), cue(Cue::Faster))))
            .letter('-', "Slower", cue(Cue::Slower))
            .letter('w', "Write the steps", Action::Write)
            .key(Esc, "Stop here", Action::Back)
    }

    /// Gives the turn that the cube has made, if any.
    pub(super) fn cue(
        &mut self,
        cue: Cue,
        game: &mut Game,
        desk: &mut Desk<Action>,
    ) -> Option<Turn> {
        match cue {
            Cue::Toggle => self.is_playing = !self.is_playing,
            Cue::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Cue::Slower => self.pace = self.pace.saturating_sub(1),
            Cue::Forward => {
                self.is_playing = false;
                return self.advance(game, desk);
            }
            Cue::Backward => {
                self.is_playing = false;
                self.done = self.done.checked_sub(1)?;
                self.explain(desk);
                return game.undo().map(Turn::inverse);
            }
        }
        if matches!(cue, Cue::Faster | Cue::Slower) {
            desk.say(format_args!("A turn every {} s.", PACES[self.pace] as f64 / 1000.0));
        }
        None
    }

    pub(super) fn tick(
        &mut self,
        elapsed: Duration,
        game: &mut Game,
        desk: &mut Desk<Action>,
    ) -> Option<Turn> {
        let is_running = self.is_playing && !desk.is_asking();
        self.waited = if is_running { self.waited + elapsed } else { Duration::ZERO };
        if self.waited < Duration::from_millis(PACES[self.pace]) {
            return None;
        }
        self.waited = Duration::ZERO;
        self.advance(game, desk)
    }

    fn advance(&mut self, game: &mut Game, desk: &mut Desk<Action>) -> Option<Turn> {
        let turn = *self.turns().get(self.done)?;
        game.turn(turn);
        self.done += 1;
        self.is_playing &= self.done < self.turns().len();
        self.explain(desk);
        Some(turn)
    }

    /// Says what the last turn was for, where the method can tell.
    fn explain(&self, desk: &mut Desk<Action>) {
        let mut purposes = self.solution.stages().iter().zip(1..).flat_map(|(stage, number)| {
            stage
                .steps()
                .iter()
                .flat_map(move |step| step.turns().map(move |_| (number, stage, step)))
        });
        if self.done == self.turns().len() {
            desk.turn_page();
            desk.cheer(format_args!("Solved in {}.", moves(self.done)));
        } else if let Some((number, stage, step)) = purposes.nth(self.done.saturating_sub(1)) {
            desk.turn_page();
            desk.advise(format_args!("Stage {number}: {}", stage.name()));
            desk.say(step.purpose());
        } else if !self.is_playing {
            desk.say("Paused.");
        }
    }
}
