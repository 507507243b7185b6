//! Each drawn sticker is the right one. `rasterize` checks their places against the engine's turns.

use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{Cube, Drawing, Face, Game, Scheme, Size, StickerSet};
use ratatui_core::layout::{Position, Rect};

use super::scene::Scene;
use super::setup::NetLayout;
use super::view_3d::LIT;
use crate::play::drawing::ColourMode;
use crate::play::drawing::test_buffer::{buffer_text, render_to_buffer};
use crate::play::session::MouseTargets;

fn scenes() -> impl Iterator<Item = Scene> {
    let mut rng = Rng::from_seed(3);
    (0..4).flat_map(move |_| {
        let scheme = Scheme::default();
        let games = [
            Game::new(Cube::random(&mut rng), scheme),
            Game::new(PocketCube::random(&mut rng), scheme),
        ];
        games.map(|game| Scene::of(game.stickers()))
    })
}

fn middle(cells: &[(Rect, usize)], index: usize) -> Position {
    let places: Vec<_> = cells.iter().filter(|cell| cell.1 == index).collect();
    assert_eq!(places.len(), 1, "sticker {index} is drawn once");
    Position::new(places[0].0.x + 1, places[0].0.y)
}

#[test]
fn the_views_show_each_sticker_in_its_colour_or_by_its_letter() {
    for scene in scenes() {
        for window in [[52, 18], [70, 24], [130, 45]] {
            for colour_mode in [ColourMode::Indexed, ColourMode::Basic, ColourMode::Monochrome] {
                let mut cells = Vec::new();
                let buffer =
                    render_to_buffer(window, colour_mode, |surface| cells = scene.draw(surface));
                for (index, letter) in scene.stickers.symbols().iter().enumerate() {
                    let cell = &buffer[middle(&cells, index)];
                    assert!(
                        [cell.fg, cell.bg]
                            .contains(&colour_mode.colour(scene.sticker_colour(index)))
                    );
                    assert!(!colour_mode.needs_letters() || cell.symbol() == letter.to_string());
                }
            }
        }
    }
}

#[test]
fn a_lit_sticker_stands_out_in_the_view_that_has_it() {
    for index in 0..Size::Three.stickers() {
        let scene =
            Scene { lit: StickerSet::from_iter([index]), ..Scene::of(Game::default().stickers()) };
        for colour_mode in
            [ColourMode::TrueColour, ColourMode::Indexed, ColourMode::Basic, ColourMode::Monochrome]
        {
            let mut cells = Vec::new();
            let buffer =
                render_to_buffer([52, 15], colour_mode, |surface| cells = scene.draw(surface));
            let is_lit = |&at: &Position| match &buffer[at] {
                cell if colour_mode.needs_letters() => cell.symbol() == "[",
                cell => [cell.fg, cell.bg].contains(&colour_mode.colour(LIT)),
            };
            let lit: Vec<_> = buffer.area.positions().filter(is_lit).collect();
            let sticker = middle(&cells, index);
            let is_near =
                |at: &Position| at.x.abs_diff(sticker.x) <= 4 && at.y.abs_diff(sticker.y) <= 3;
            assert!(!lit.is_empty() && lit.iter().all(is_near), "{index} in {colour_mode:?}");
        }
    }
}

#[test]
fn the_faces_are_where_the_captions_say() {
    for window in [[52, 18], [130, 45]] {
        let (scene, mut cells) = (Scene::of(Game::default().stickers()), Vec::new());
        render_to_buffer(window, ColourMode::TrueColour, |surface| cells = scene.draw(surface));
        let [top, right, front, bottom, left, back] =
            Face::ALL.map(|face| middle(&cells, face as usize * Size::Three.per_face() + 4));
        assert!([front.x, top.x, right.x, back.x, bottom.x, left.x].is_sorted_by(|a, b| a < b));
        assert!(top.y < front.y.min(right.y) && bottom.y > back.y.max(left.y));
    }
}

#[test]
fn the_net_reads_like_the_engines() {
    for scene in scenes() {
        let net = NetLayout::within(scene.stickers.size(), 52, 22);
        let drawn = render_to_buffer([52, 22], ColourMode::Monochrome, |surface| {
            net.draw(&scene, surface, &mut MouseTargets::new());
        });
        let letters = |picture: &str, bar: char| -> String {
            let faces = picture.lines().filter_map(|line| Some(&line[..line.rfind(bar)?]));
            faces.flat_map(str::chars).filter(char::is_ascii_uppercase).collect()
        };
        let expected = letters(&Drawing::new(&scene.stickers).to_string(), '|');
        assert_eq!(expected.len(), scene.stickers.size().stickers());
        assert_eq!(letters(&buffer_text(&drawn), '│'), expected);
    }
}
