//! The left of the screen: the cube, and under it the moves or the search.

use puzzle_core::cube::{Turn, sol};

use super::net::Net;
use super::setup::{Edit, Setup};
use super::views::Scene;
use super::{Action, Mode, Table};
use crate::play::paint::Surface;
use crate::play::paint::theme::{ACCENT, BRIGHT, GOLD, GOOD, MUTED, TEXT};
use crate::play::shell::Targets;

/// The rows under the views.
const FOOTER: i32 = 5;
/// The rows that the views need, to be worth showing above the net.
const ROOM_FOR_VIEWS: i32 = 16;

impl Table {
    pub(super) fn draw_table(&self, surface: &mut Surface<'_>, targets: &mut Targets<Action>) {
        let scene = match (&self.setup, &self.mode) {
            (Some(setup), Mode::Editing) => return draw_setup(setup, surface, targets),
            (Some(setup), _) => Scene { cursor: None, ..setup.scene() },
            (None, _) => Scene { spin: self.spin, ..Scene::of(self.game.stickers()) },
        };
        let (width, height) = (surface.width(), surface.height());
        scene.draw(&mut surface.part(0, 0, width, height - FOOTER));
        self.draw_footer(&mut surface.part(0, height - FOOTER, width, FOOTER));
    }

    fn draw_footer(&self, surface: &mut Surface<'_>) {
        let (theme, history) = (surface.theme, self.game.history());
        if let Some(job) = self.solving.job.as_ref().filter(|job| job.is_slow()) {
            return job.draw(&mut surface.part(0, 1, surface.width(), 3));
        }
        if self.setup.is_some() {
            return surface.centred(1, "This cube is still being set up", theme.pen(GOLD));
        }
        let (made, ahead) = match &self.mode {
            Mode::Replaying(replay) => replay.turns().split_at(replay.done),
            _ => (history.played(), history.undone()),
        };
        let (words, ink) = match (made.last(), ahead.first(), &self.mode) {
            (Some(&turn), _, Mode::Replaying(_)) => (sol::describe(turn), BRIGHT),
            (None, Some(&turn), Mode::Replaying(_)) => {
                (format!("Next: {}", sol::describe(turn)), TEXT)
            }
            (Some(_), ..) if self.game.is_solved() => ("Solved".to_owned(), GOOD),
            (Some(&turn), ..) => (sol::describe(turn), BRIGHT),
            _ => (String::new(), TEXT),
        };
        surface.centred(1, &words, theme.pen(ink).bold());
        draw_ribbon(made, ahead, &mut surface.part(1, 3, surface.width() - 2, 1));
    }
}

/// As many turns as fit around the last that was made.
fn draw_ribbon(made: &[Turn], ahead: &[Turn], surface: &mut Surface<'_>) {
    const SLOT: i32 = 4;
    let (theme, room) = (surface.theme, (surface.width() / SLOT) as usize);
    let made = &made[made.len().saturating_sub(room - ahead.len().min(room / 2))..];
    let ahead = &ahead[..ahead.len().min(room - made.len())];
    let left = (surface.width() - (made.len() + ahead.len()) as i32 * SLOT) / 2;
    for (at, turn) in made.iter().chain(ahead).enumerate() {
        let style = match at + 1 {
            count if count == made.len() => theme.badge(ACCENT).bold(),
            count if count < made.len() => theme.pen(TEXT),
            _ => theme.pen(MUTED),
        };
        surface.text(left + at as i32 * SLOT, 0, &format!(" {turn} "), style);
    }
}

fn draw_setup(setup: &Setup, surface: &mut Surface<'_>, targets: &mut Targets<Action>) {
    let (scene, width, height) = (setup.scene(), surface.width(), surface.height() - 1);
    let size = scene.stickers.size();
    let has_views = height >= Net::within(size, 52, height).height() + ROOM_FOR_VIEWS;
    let net = Net::within(size, width, if has_views { height - ROOM_FOR_VIEWS } else { height });
    let top = if has_views { height - net.height() - 1 } else { 0 };
    if has_views {
        for (cell, index) in scene.draw(&mut surface.part(0, 0, width, top)) {
            targets.on_click(cell, Action::Edit(Edit::GoTo(index)));
        }
    }
    net.draw(&scene, &mut surface.part(0, top, width, height - top), targets);
    surface.centred(height, &setup.advice(), surface.theme.pen(GOLD));
}
