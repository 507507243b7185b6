//! The left of the screen during the set-up: the net, and under it what to look at.

use puzzle_core::cube::{Face, Stickers, setup};

use super::editor::StickerEditor;
use super::net::{self, NetLayout};
use crate::play::cube::action::Action;
use crate::play::cube::paragraph::Paragraph;
use crate::play::cube::scene::Scene;
use crate::play::drawing::Surface;
use crate::play::drawing::palette::ACCENT;
use crate::play::session::MouseTargets;

/// The rows under the net.
const DIRECTION_ROWS: i32 = 2;
/// The rows that the views need, to be worth showing above the net.
const ROOM_FOR_VIEWS: i32 = 16;

impl StickerEditor {
    pub(in crate::play::cube) fn scene(&self) -> Scene {
        let mut stickers = self.entry.stickers().clone();
        let Some(question) = &self.question else {
            let (cursor, marked) = (self.cursor.index(), self.faults.marked());
            return Scene { cursor, marked, ..Scene::of(stickers) };
        };
        // The old centres are hidden, so that the answers come from the real cube.
        for face in Face::ALL {
            stickers.set(setup::centre_index(face), Stickers::UNKNOWN);
        }
        for (face, colour) in question.answers() {
            stickers.set(setup::centre_index(face), colour.letter());
        }
        Scene { cursor: question.face().map(setup::centre_index), ..Scene::of(stickers) }
    }

    pub(in crate::play::cube) fn draw(
        &self,
        surface: &mut Surface<'_>,
        targets: &mut MouseTargets<Action>,
    ) {
        let (scene, size) = (self.scene(), self.size());
        let (width, height) = (surface.width(), surface.height() - DIRECTION_ROWS);
        let has_views = height >= NetLayout::within(size, 52, height).height() + ROOM_FOR_VIEWS;
        let rows = if has_views { height - ROOM_FOR_VIEWS } else { height };
        let net = NetLayout::within(size, width, rows);
        let top = if has_views { height - net.height() - 1 } else { 0 };
        if has_views {
            for (cell, index) in scene.draw(&mut surface.part(0, 0, width, top)) {
                targets.on_click(cell, net::click_on(size, index));
            }
        }
        net.draw(&scene, &mut surface.part(0, top, width, height - top), targets);
        Paragraph::new(self.direction(), ACCENT).draw(&mut surface.part(
            0,
            height,
            width,
            DIRECTION_ROWS,
        ));
    }
}
