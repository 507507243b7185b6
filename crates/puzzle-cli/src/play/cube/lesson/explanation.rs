//! Where a lesson's words go: the stage and the look by the cube, and the rest in the messages.

use puzzle_core::cube::layers::Stage;
use puzzle_core::cube::lesson::Hint;
use puzzle_core::cube::{Game, sol};

use super::screen::LessonScreen;
use crate::play::cube::action::Action;
use crate::play::cube::footer::Footer;
use crate::play::cube::grip;
use crate::play::cube::move_list::MoveList;
use crate::play::cube::paragraph::{LOOK_LENGTH, Paragraph};
use crate::play::drawing::palette::{ACCENT, BRIGHT, GOOD, MUTED};
use crate::play::session::Prompts;

/// The characters of a long purpose of a stage.
const PURPOSE_LENGTH: i32 = 100;
const HOW_TO_TURN: &str = "The keys u, d, r, l, f and b turn the top, bottom, right, left, front \
    and back. With Shift they turn the other way.";

impl LessonScreen {
    fn stage(&self) -> Option<(usize, &Stage)> {
        let index = self.lesson.stage()?;
        Some((index + 1, self.lesson.stages().get(index)?))
    }

    pub(in crate::play::cube) fn title(&self) -> String {
        let count = self.lesson.stages().len();
        self.stage().map_or("Solved".to_owned(), |(number, stage)| {
            format!("Stage {number} of {count}: {}", stage.name())
        })
    }

    /// `held` is the cube as it is held now.
    pub(in crate::play::cube) fn footer(&self, held: &Game) -> Footer {
        let hint = self.lesson.shown_hint();
        let purpose = match self.stage() {
            Some((_, stage)) => Paragraph::new(stage.purpose(), ACCENT),
            None => Paragraph::new("Every stage is done.", GOOD),
        };
        let purpose = purpose.with_room_for(PURPOSE_LENGTH);
        let look = |text, colour| Paragraph::new(text, colour).with_room_for(LOOK_LENGTH);
        let footer = Footer::default().with(grip::reminder(held));
        let footer = match &hint {
            Some(hint) => footer.with_optional(purpose).with(look(hint.look(), BRIGHT)),
            None => footer.with(purpose).with_optional(look(HOW_TO_TURN, MUTED)),
        };
        footer.with(match hint.as_ref().and_then(Hint::moves) {
            Some(moves) => MoveList::to_make(moves),
            None => MoveList::of_history(self.lesson.history()),
        })
    }

    /// Gives the hint as far as it has been asked for, and says how to get more.
    pub(in crate::play::cube) fn explain(&self, prompts: &mut Prompts<Action>) {
        if self.is_wide {
            prompts.advice("Now press a face's key.");
        }
        let Some(hint) = self.lesson.shown_hint() else {
            return prompts.info(if self.lesson.is_solved() {
                "Press Esc, and then L for a new lesson."
            } else {
                "Make the moves yourself. H shows what to look for."
            });
        };
        let Some(why) = hint.why() else {
            return prompts.info("Read what to look for under the cube. H again shows what to do.");
        };
        prompts.info(why);
        match hint.moves().and_then(|moves| moves.first()) {
            Some(&next) => {
                prompts.advice(format_args!("Next is {next}. {}.", sol::describe_move(next)));
                prompts.advice(format_args!("Type: {}", self.keys_for(next)));
            }
            None => prompts.advice("H again shows the moves."),
        }
    }
}
