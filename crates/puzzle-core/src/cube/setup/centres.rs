//! The centres of a 3x3x3, which say how it is held and which colours it has.

use core::array;

use super::faces::centre_index;
use crate::cube::{Colour, Face, Grip, Scheme, Size, Stickers};

/// The colours of the centres, if `stickers` are a 3x3x3's and show six different ones.
pub fn centres(stickers: &Stickers) -> Option<Scheme> {
    let symbols = (stickers.size() == Size::Three).then(|| stickers.symbols())?;
    Scheme::from_key(Face::ALL.map(|face| symbols[centre_index(face)]))
}

/// The stickers of a 3x3x3 with these centres in place of their own.
pub fn with_centres(stickers: &Stickers, centres: Scheme) -> Stickers {
    let mut changed = stickers.clone();
    for face in Face::ALL {
        changed.set(centre_index(face), centres.colour(face).letter());
    }
    changed
}

/// The centres of a cube of `scheme` with `top` on top and `front` in front, if those two touch.
pub fn held(scheme: Scheme, top: Colour, front: Colour) -> Option<Scheme> {
    (Grip::all().map(|grip| scheme.regrip(grip)))
        .find(|held| held.colour(Face::U) == top && held.colour(Face::F) == front)
}

/// Each choice of centres with which the other stickers of a 3x3x3 are those of exactly one cube.
///
/// With no sticker missing there are twelve or none, so only the real cube can tell which is right.
pub fn fitting_centres(stickers: &Stickers) -> impl Iterator<Item = Scheme> {
    let has_centres = stickers.size() == Size::Three;
    all_schemes()
        .filter(move |&centres| has_centres && with_centres(stickers, centres).checked().is_ok())
}

/// The 720 ways to give the six colours to the faces.
pub(super) fn all_schemes() -> impl Iterator<Item = Scheme> {
    (0..720).filter_map(|mut rank| {
        let mut colours = array::from_fn(|face| Colour::ALL[face]);
        for face in 0..colours.len() {
            let choices = colours.len() - face;
            colours.swap(face, face + rank % choices);
            rank /= choices;
        }
        Scheme::new(colours)
    })
}
