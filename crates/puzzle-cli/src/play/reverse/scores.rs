//! Compares the player's number of moves with each strategy's.

use puzzle_core::reverse::Scores;

use super::action::Action;
use crate::play::drawing::Surface;
use crate::play::drawing::palette::{BRIGHT, GOLD, GOOD, MUTED, TEXT};
use crate::play::session::Prompts;

/// The longest solution that is shown in full.
const MAX_SHOWN: usize = 24;

pub(super) struct Scoreboard(pub(super) Scores);

impl Scoreboard {
    pub(super) const HEIGHT: i32 = 5;

    fn best_name(&self) -> &'static str {
        if self.0.best.is_optimal() { "Optimum" } else { "Best found" }
    }

    /// `player` is the player's number of moves, if the round was won.
    pub(super) fn report(&self, player: Option<usize>, prompts: &mut Prompts<Action>) {
        let Scores { algorithm, heuristic, best } = &self.0;
        let name = self.best_name().to_lowercase();
        prompts.info(format_args!(
            "Algorithm {algorithm}, heuristic {heuristic}, {name} {}.",
            best.length()
        ));
        if player == Some(best.lower_bound()) {
            prompts.success("Nobody could do better.");
        } else if best.length() <= MAX_SHOWN {
            prompts.advice(format_args!("The {name}: {best}."));
        }
    }

    pub(super) fn draw(&self, player: Option<usize>, surface: &mut Surface<'_>) {
        let rows = [
            ("You", player, GOLD),
            ("Algorithm", Some(self.0.algorithm), MUTED),
            ("Heuristic", Some(self.0.heuristic), MUTED),
            (self.best_name(), Some(self.0.best.length()), GOOD),
        ];
        let most = rows.iter().filter_map(|row| row.1).max().unwrap_or(0).max(1);
        let (colour_mode, width) = (surface.colour_mode, (surface.width() - 6).min(70));
        let (left, room) = ((surface.width() - width) / 2, (width - 17).max(1) as usize);
        for ((name, count, colour), y) in rows.into_iter().zip(0..) {
            surface.text(left, y, name, colour_mode.fg(TEXT));
            let Some(count) = count else {
                surface.text(left + 11, y, "gave up", colour_mode.fg(colour));
                continue;
            };
            let end = surface.text(
                left + 11,
                y,
                &"━".repeat(count * room / most),
                colour_mode.fg(colour),
            );
            surface.text(end + 1, y, &count.to_string(), colour_mode.fg(BRIGHT).bold());
        }
    }
}
