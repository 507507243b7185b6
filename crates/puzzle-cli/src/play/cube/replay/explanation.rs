//! The words that go with a solution as it is played.
//!
//! The only move that is ever described is the one that the cube on the screen has just made.

use puzzle_core::cube::{Game, Layers, Metric, Move, sol};

use super::player::{PlacedStep, Replay, Showing};
use crate::play::cube::action::Action;
use crate::play::cube::footer::Footer;
use crate::play::cube::grip;
use crate::play::cube::move_list::MoveList;
use crate::play::cube::paragraph::{LOOK_LENGTH, Paragraph};
use crate::play::cube::state::Change;
use crate::play::drawing::palette::{ACCENT, GOLD, TEXT};
use crate::play::session::{Prompts, count_moves};

const HOW_TO_FOLLOW: &str = "Each step first says here what to look for. Then make each move on \
    your cube when the picture shows it. Clockwise is as you would see it if you looked straight \
    at that face.";

impl Replay {
    pub(in crate::play::cube) fn status(&self) -> String {
        format!("move {} of {}", self.done, self.moves.len())
    }

    /// The length of the solution, such as `52 moves and 3 rotations`.
    pub(in crate::play::cube) fn length(&self) -> String {
        let turns = self.moves.length(Metric::Stm);
        let (moves, rotations) = (count_moves(turns), self.moves.len() - turns);
        match rotations {
            0 => moves,
            1 => format!("{moves} and 1 rotation"),
            _ => format!("{moves} and {rotations} rotations"),
        }
    }

    /// `held` is the cube as it is held now.
    pub(in crate::play::cube) fn footer(&self, held: &Game) -> Footer {
        let step = self.shown_step();
        let mut footer = Footer::default().with(grip::reminder(held));
        if self.step_at(0).is_some_and(|first| !first.step.look().is_empty()) {
            let look = step.as_ref().map_or(HOW_TO_FOLLOW, |shown| shown.step.look());
            footer = footer.with(Paragraph::new(look, TEXT).with_room_for(LOOK_LENGTH));
        }
        let listed = step.map_or(0..self.moves.len(), |shown| shown.moves);
        let moves = MoveList::new(&self.moves[listed.clone()], self.done - listed.start);
        let is_made = matches!(self.showing, Showing::Change(Change::Make(_)));
        let moves = if is_made { moves.marking_last() } else { moves };
        footer.with(self.caption().bold()).with_optional(moves)
    }

    /// Says what the step on the screen is for, where the method can tell.
    pub(super) fn explain(&self, prompts: &mut Prompts<Action>) {
        if self.done == self.moves.len() {
            prompts.success(format_args!("Solved in {}.", self.length()));
        }
        if let Some(PlacedStep { stage_number, stage, step, .. }) = self.shown_step() {
            let count = self.solution.stages().len();
            prompts.advice(format_args!("Stage {stage_number} of {count}: {}", stage.name()));
            prompts.info(step.why());
        } else if self.done < self.moves.len() {
            prompts.info(if self.is_playing { "Playing." } else { "Paused." });
        }
    }

    fn shown_step(&self) -> Option<PlacedStep<'_>> {
        match self.showing {
            Showing::Grip | Showing::End => None,
            Showing::Look | Showing::Change(Change::TakeBack(_)) => self.step_at(self.done),
            Showing::Change(Change::Make(_)) => self.step_at(self.done - 1),
        }
    }

    fn caption(&self) -> Paragraph {
        match self.showing {
            Showing::Grip => Paragraph::new("This is the start.\nHold your cube like this.", GOLD),
            Showing::End => Paragraph::new("This is the end.\nThere is no move to make.", GOLD),
            Showing::Look => Paragraph::new(
                "A new step: look, but do not turn yet.\n→ shows its first move.",
                GOLD,
            ),
            Showing::Change(Change::Make(made)) => {
                Paragraph::new(labelled(&format!("Just shown: {made}"), made), ACCENT)
            }
            Showing::Change(Change::TakeBack(made)) => {
                let undo = made.inverse();
                Paragraph::new(labelled(&format!("To take back {made}, make {undo}"), undo), GOLD)
            }
        }
    }
}

/// A label and a move in words, which together take two rows.
fn labelled(label: &str, step: Move) -> String {
    let is_long = matches!(step.layers(), Layers::Slice | Layers::Whole);
    format!("{label}{}{}", if is_long { ". " } else { "\n" }, sol::describe_move(step))
}
