//! How the computer would have done.

use puzzle_core::Control;
use puzzle_core::reverse::{self, Options, Solution, Stack, Strategy};

use super::Action;
use crate::play::paint::Surface;
use crate::play::paint::theme::{BRIGHT, GOLD, GOOD, MUTED, TEXT};
use crate::play::shell::Desk;

/// The longest solution that is spelled out.
const MAX_SHOWN: usize = 24;

pub(super) struct Scores {
    algorithm: usize,
    heuristic: usize,
    best: Solution,
}

impl Scores {
    pub(super) const HEIGHT: i32 = 5;

    pub(super) fn of(dealt: &Stack, control: &Control) -> Self {
        let options = Options::new().control(control.clone());
        let solve = |strategy| reverse::solve(dealt, &options.clone().strategy(strategy));
        Self {
            algorithm: solve(Strategy::Algorithmic).length(),
            heuristic: solve(Strategy::Heuristic).length(),
            best: solve(Strategy::Auto),
        }
    }

    fn best_name(&self) -> &'static str {
        if self.best.is_optimal() { "Optimum" } else { "Best found" }
    }

    /// `player` is the count of a round that was won.
    pub(super) fn tell(&self, player: Option<usize>, desk: &mut Desk<Action>) {
        let Self { algorithm, heuristic, best } = self;
        let name = self.best_name().to_lowercase();
        desk.say(format_args!(
            "Algorithm {algorithm}, heuristic {heuristic}, {name} {}.",
            best.length()
        ));
        if player == Some(best.lower_bound()) {
            desk.cheer("Nobody could do better.");
        } else if best.length() <= MAX_SHOWN {
            desk.advise(format_args!("The {name}: {best}."));
        }
    }

    pub(super) fn draw(&self, player: Option<usize>, surface: &mut Surface<'_>) {
        let rows = [
            ("You", player, GOLD),
            ("Algorithm", Some(self.algorithm), MUTED),
            ("Heuristic", Some(self.heuristic), MUTED),
            (self.best_name(), Some(self.best.length()), GOOD),
        ];
        let most = rows.iter().filter_map(|row| row.1).max().unwrap_or(0).max(1);
        let (theme, width) = (surface.theme, (surface.width() - 6).min(70));
        let (left, room) = ((surface.width() - width) / 2, (width - 17).max(1) as usize);
        for ((name, count, ink), y) in rows.into_iter().zip(0..) {
            surface.text(left, y, name, theme.pen(TEXT));
            let Some(count) = count else {
                surface.text(left + 11, y, "gave up", theme.pen(ink));
                continue;
            };
            let end = surface.text(left + 11, y, &"━".repeat(count * room / most), theme.pen(ink));
            surface.text(end + 1, y, &count.to_string(), theme.pen(BRIGHT).bold());
        }
    }
}
