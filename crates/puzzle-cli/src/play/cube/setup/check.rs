//! Says why the entered stickers are not a cube, and what could put that right.

use puzzle_core::cube::{Game, Repair, StickerError, StickerSet, setup};

use super::editor::StickerEditor;
use crate::play::cube::action::Action;
use crate::play::session::{Prompts, sentence};

/// What the last check found.
#[derive(Default)]
pub(super) struct Faults {
    stickers: StickerSet,
    pub(super) repairs: Vec<Repair>,
    offered: usize,
}

impl Faults {
    /// The repair that is on offer.
    pub(super) fn repair(&self) -> Option<&Repair> {
        self.repairs.get(self.offered)
    }

    /// The stickers at fault, and those that the repair would change.
    pub(super) fn marked(&self) -> StickerSet {
        self.stickers | self.repair().map(Repair::changed).unwrap_or_default()
    }

    pub(super) fn offer_next_repair(&mut self, prompts: &mut Prompts<Action>) {
        self.offered = (self.offered + 1) % self.repairs.len().max(1);
        self.offer_repair(prompts);
    }

    fn offer_repair(&self, prompts: &mut Prompts<Action>) {
        if let Some(repair) = self.repair() {
            let (number, count) = (self.offered + 1, self.repairs.len());
            prompts.advice(format_args!("Repair {number} of {count}: {repair}."));
        }
    }
}

impl StickerEditor {
    /// The game that starts from these stickers. If there is none, it says why.
    pub(in crate::play::cube) fn check(&mut self, prompts: &mut Prompts<Action>) -> Option<Game> {
        if self.question.is_some() {
            self.explain(prompts);
            return None;
        }
        Game::try_from(self.entry.stickers()).map_err(|error| self.report(error, prompts)).ok()
    }

    fn report(&mut self, error: StickerError, prompts: &mut Prompts<Action>) {
        let stickers = self.entry.stickers();
        let is_swapped = matches!(error, StickerError::Unreachable(it) if it.is_swapped());
        if self.nine_a_face.is_some() {
            Self::offer_nine_a_face(prompts);
        // Of all that other centres can explain, only a swap can also be a fault of the cube.
        } else if !(is_swapped && self.has_checked_centres) {
            let is_possible = matches!(error, StickerError::Ambiguous { .. });
            if !is_possible && setup::fitting_centres(stickers).next().is_some() {
                prompts
                    .advice("These stickers fit a cube with other centres, so yours may be fine.");
                return prompts.info("Look at its centres, and press C to type them again.");
            }
            // Other centres cannot explain a twist or a flip, but can explain a swap beside it.
            if is_swapped {
                prompts.advice("First press C and check the centres: wrong ones look like a swap.");
            }
        }
        // The centres are the player's to say, since several choices fit.
        let is_outer = |index| setup::outer_stickers(self.size()).any(|outer| outer == index);
        let repairs = stickers.repairs().filter(|it| it.changed().iter().all(is_outer)).collect();
        self.faults = Faults { stickers: error.stickers(), repairs, offered: 0 };
        prompts.error(sentence(error));
        self.faults.offer_repair(prompts);
    }

    pub(super) fn offer_nine_a_face(prompts: &mut Prompts<Action>) {
        prompts.advice("Are you typing the centres too? They are filled in already.");
        prompts.info(
            "If so, press N, or type on to the end: nothing is lost. If not, a sticker is wrong.",
        );
    }
}
