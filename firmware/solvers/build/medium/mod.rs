//! Derives the medium solver's tables from those of the desktop's two-phase search.

mod filters;
mod graph;
#[path = "../../src/medium/layout.rs"]
mod layout;
mod phase1;
mod phase2;

use std::array;

use puzzle_cube_algebra::tables::build;
use puzzle_cube_algebra::{Face, Symmetry, Turn};

use crate::output::write;

pub fn write_tables() {
    let mut moves = bytemuck::zeroed_box();
    build::move_tables::fill(&mut moves);
    write("products", moves.products);
    write("quotients", moves.quotients);
    write("face_set_images", Symmetry::ud_preserving().map(face_set_images));
    let preimages = |by: Symmetry| Turn::ALL.map(|turn| by.inverse().turn(turn).index());
    write("turn_preimages", Symmetry::ud_preserving().map(preimages));

    phase1::write_tables(&moves);
    phase2::write_tables(&moves);
}

fn face_set_images(by: Symmetry) -> [u8; 64] {
    array::from_fn(|set| {
        let faces = Face::ALL.into_iter().filter(|&face| set >> face as u8 & 1 == 1);
        faces.map(|face| 1 << by.face(face) as u8).sum()
    })
}
