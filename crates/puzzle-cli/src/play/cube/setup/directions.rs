//! Tells the player how to hold the cube, and what to type.

use puzzle_core::cube::setup::{self, Neighbours};
use puzzle_core::cube::{Face, Scheme, Size};

use super::centre_question::CentreQuestion;
use super::editor::StickerEditor;
use crate::play::cube::action::Action;
use crate::play::session::Prompts;

const TYPE_A_LETTER: &str =
    "Type the first letter of the colour: white, red, green, yellow, orange or blue.";

impl StickerEditor {
    /// What to look at now. It is shown under the net.
    pub(super) fn direction(&self) -> String {
        if let Some(question) = &self.question {
            return match question.face() {
                Some(face) => format!("Which colour is the centre of the {} face?", face.name()),
                None => "Does your cube have these six centres?".to_owned(),
            };
        }
        let Some(index) = self.cursor.index() else {
            return "That was the last sticker.\nThe arrows or a click go back to any.".to_owned();
        };
        let face = Face::ALL[index / self.size().per_face()];
        match self.centres() {
            Some(centres) => by_centres(face, centres),
            None => by_turning(face),
        }
    }

    /// Says in the message window how to answer.
    pub(super) fn explain(&self, prompts: &mut Prompts<Action>) {
        match &self.question {
            Some(CentreQuestion::Confirm(centres)) => {
                for face in [Face::R, Face::L, Face::B, Face::D] {
                    let colour = centres.colour(face);
                    prompts.info(format_args!("The {} is {colour}.", face.name()));
                }
                prompts.advice("Check these centres on your cube. If they are so, press Enter.");
            }
            Some(question) => {
                prompts.advice(match question {
                    CentreQuestion::Top => "Hold your cube in any way that you like.",
                    CentreQuestion::Front { .. } => "The front is the face that looks at you.",
                    _ if self.is_blank() => "Keep the same faces on top and in front.",
                    _ => "Find the face of your cube that has the stickers around the cursor.",
                });
                prompts.info("The centre is the sticker in the middle of a face.");
                prompts.info(TYPE_A_LETTER);
            }
            None => {
                prompts.advice(match self.size() {
                    Size::Two => {
                        "Choose a top and a front, and remember them. Turn only the whole cube."
                    }
                    _ => "Type 8 stickers a face, row by row. Skip the centre.",
                });
                prompts.info(TYPE_A_LETTER);
            }
        }
    }
}

fn by_centres(face: Face, centres: Scheme) -> String {
    let Neighbours { above, left } = setup::neighbours(face);
    let [centre, above, left] = [face, above, left].map(|face| centres.colour(face));
    format!("Look at the {centre} centre,\nwith {above} above and {left} on its left")
}

/// A Pocket Cube has no centres, so each face is reached from the one before it.
fn by_turning(face: Face) -> String {
    let how = match face {
        Face::U => "Tip the top towards you.",
        Face::R => "Tip it back. Turn the right side to you.",
        Face::F => "Turn it back, as you first held it.",
        Face::D => "Tip the bottom up towards you.",
        Face::L => "Tip it back. Turn the left side to you.",
        Face::B => "Turn it once more in the same direction.",
    };
    let above = setup::neighbours(face).above;
    format!("{how}\nRead the {}, with the {} above it", face.name(), above.name())
}
