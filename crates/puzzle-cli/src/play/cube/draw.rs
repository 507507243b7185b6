//! The left of the screen: the cube, and under it the moves or the search.

use puzzle_core::cube::{Turn, sol};

use super::action::Action;
use super::scene::Scene;
use super::state::{CubeScreen, Mode};
use crate::play::drawing::Surface;
use crate::play::drawing::palette::{ACCENT, BRIGHT, GOLD, GOOD, MUTED, TEXT};
use crate::play::session::MouseTargets;

/// The rows under the views.
const FOOTER_ROWS: i32 = 5;

impl CubeScreen {
    pub(super) fn draw_screen(
        &self,
        surface: &mut Surface<'_>,
        targets: &mut MouseTargets<Action>,
    ) {
        let scene = match (&self.setup, &self.mode) {
            (Some(setup), Mode::Editing) => return setup.draw(surface, targets),
            (Some(setup), _) => Scene { cursor: None, ..setup.scene() },
            (None, _) => Scene { animation: self.animation, ..Scene::of(self.game.stickers()) },
        };
        let (width, height) = (surface.width(), surface.height());
        scene.draw(&mut surface.part(0, 0, width, height - FOOTER_ROWS));
        self.draw_footer(&mut surface.part(0, height - FOOTER_ROWS, width, FOOTER_ROWS));
    }

    fn draw_footer(&self, surface: &mut Surface<'_>) {
        let (colour_mode, history) = (surface.colour_mode, self.game.history());
        if let Some(job) = self.search.job.as_ref().filter(|job| job.is_slow()) {
            return job.draw(&mut surface.part(0, 1, surface.width(), 3));
        }
        if self.setup.is_some() {
            return surface.centred(1, "This cube is still being set up", colour_mode.fg(GOLD));
        }
        let (made, ahead) = match &self.mode {
            Mode::Replaying(replay) => replay.turns().split_at(replay.done),
            _ => (history.played(), history.undone()),
        };
        let (words, colour) = match (made.last(), ahead.first(), &self.mode) {
            (Some(&turn), _, Mode::Replaying(_)) => (sol::describe(turn), BRIGHT),
            (None, Some(&turn), Mode::Replaying(_)) => {
                (format!("Next: {}", sol::describe(turn)), TEXT)
            }
            (Some(_), ..) if self.game.is_solved() => ("Solved".to_owned(), GOOD),
            (Some(&turn), ..) => (sol::describe(turn), BRIGHT),
            _ => (String::new(), TEXT),
        };
        surface.centred(1, &words, colour_mode.fg(colour).bold());
        draw_turn_list(made, ahead, &mut surface.part(1, 3, surface.width() - 2, 1));
    }
}

/// As many turns as fit around the last that was made.
fn draw_turn_list(made: &[Turn], ahead: &[Turn], surface: &mut Surface<'_>) {
    const SLOT: i32 = 4;
    let (colour_mode, room) = (surface.colour_mode, (surface.width() / SLOT) as usize);
    let made = &made[made.len().saturating_sub(room - ahead.len().min(room / 2))..];
    let ahead = &ahead[..ahead.len().min(room - made.len())];
    let left = (surface.width() - (made.len() + ahead.len()) as i32 * SLOT) / 2;
    for (at, turn) in made.iter().chain(ahead).enumerate() {
        let style = match at + 1 {
            count if count == made.len() => colour_mode.highlight(ACCENT).bold(),
            count if count < made.len() => colour_mode.fg(TEXT),
            _ => colour_mode.fg(MUTED),
        };
        surface.text(left + at as i32 * SLOT, 0, &format!(" {turn} "), style);
    }
}
