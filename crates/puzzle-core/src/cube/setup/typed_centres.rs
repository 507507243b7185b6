//! Notices that someone who was asked for eight stickers a face is typing all nine.

use alloc::vec::Vec;

use super::centres::with_centres;
use super::faces::{centre_index, outer_stickers};
use crate::cube::{Colour, Face, Scheme, Size, StickerError, Stickers};

/// With this many centres in their places, a mistake in another sticker is likelier than chance.
const CONVINCING_CENTRES: usize = 5;

/// What some keys spell if the centres are among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedCentres {
    /// The stickers so far, if the person agrees. A wrong key can look the same.
    Likely(Stickers),
    /// There are 54 keys, and they are a cube's, with the centres as typed.
    Certain(Stickers),
}

/// Another reading of the `keys` typed for a 3x3x3 with these `centres`, from its first sticker on.
///
/// There is none for as long as some cube fits the keys at eight a face.
pub fn typed_centres(keys: &[Colour], centres: Scheme) -> Option<TypedCentres> {
    if is_possible(&eight_a_face(keys.iter().copied(), centres)) {
        return None;
    }
    if keys.len() == Size::Three.stickers()
        && let Ok(cube) = painted((0..).zip(keys.iter().copied())).checked()
    {
        return Some(TypedCentres::Certain(cube));
    }
    // The habit can start at any face, as after a break, and can end when the person is told.
    (0..Face::ALL.len())
        .find_map(|first_face| nine_a_face_from(first_face, keys, centres))
        .map(TypedCentres::Likely)
}

/// The stickers, if `keys` seem to include the centres of this face and of some that follow it.
fn nine_a_face_from(first_face: usize, keys: &[Colour], centres: Scheme) -> Option<Stickers> {
    let centre_key = |&face: &Face| {
        // Each earlier face took one key fewer than it has stickers.
        let at = centre_index(face) - first_face;
        (keys.get(at) == Some(&centres.colour(face))).then_some(at)
    };
    let centre_keys: Vec<_> = Face::ALL[first_face..].iter().map_while(centre_key).collect();
    (1..=centre_keys.len()).rev().find_map(|count| {
        let others = (0..keys.len()).filter(|at| !centre_keys[..count].contains(at));
        let stickers = eight_a_face(others.map(|at| keys[at]), centres);
        (count >= CONVINCING_CENTRES || is_possible(&stickers)).then_some(stickers)
    })
}

fn eight_a_face(keys: impl Iterator<Item = Colour>, centres: Scheme) -> Stickers {
    with_centres(&painted(outer_stickers(Size::Three).zip(keys)), centres)
}

fn painted(colours: impl Iterator<Item = (usize, Colour)>) -> Stickers {
    let mut stickers = Stickers::unknown(Size::Three);
    for (index, colour) in colours {
        stickers.set(index, colour.letter());
    }
    stickers
}

/// Whether at least one cube fits.
fn is_possible(stickers: &Stickers) -> bool {
    matches!(stickers.checked(), Ok(_) | Err(StickerError::Ambiguous { .. }))
}
