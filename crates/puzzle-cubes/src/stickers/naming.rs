//! Which of the user's symbols belongs to which face.

use core::cmp::Reverse;

use super::Stickers;
use super::fill::Fit;
use super::layout;
use super::place::{Faces, Place, UNKNOWN};
use crate::Size;

/// The colour of each of the faces U R F D L B, as an index into a [`Scan`]'s palette.
pub(super) type Naming = [u8; 6];

/// The usual sets of symbols, from which one that is never shown can be inferred.
const ALPHABETS: [[char; 6]; 6] = [
    Stickers::FACE_LETTERS,
    ['u', 'r', 'f', 'd', 'l', 'b'],
    ['W', 'R', 'G', 'Y', 'O', 'B'],
    ['w', 'r', 'g', 'y', 'o', 'b'],
    ['0', '1', '2', '3', '4', '5'],
    ['1', '2', '3', '4', '5', '6'],
];

/// Stickers with their symbols numbered, laid out as on a 3x3x3.
pub(super) struct Scan {
    pub(super) size: Size,
    /// The six commonest symbols, made up to six if there are fewer.
    pub(super) palette: [char; 6],
    /// Whether there are more symbols than those. Their stickers count as unknown.
    pub(super) has_strays: bool,
    colours: [u8; 54],
}

impl Scan {
    pub(super) fn new(stickers: &Stickers) -> Self {
        let first_six = first_six(stickers);
        let palette = first_six.map_or_else(|| commonest(stickers), made_up_to_six);
        let colours = core::array::from_fn(|sticker| {
            layout::index_on(stickers.size, sticker)
                .and_then(|index| position(&palette, stickers.symbols[index]))
                .unwrap_or(UNKNOWN)
        });
        Self { size: stickers.size, palette, has_strays: first_six.is_none(), colours }
    }

    pub(super) fn has_six_symbols(stickers: &Stickers) -> bool {
        first_six(stickers).is_some_and(|symbols| !symbols.contains(&Stickers::UNKNOWN))
    }

    pub(super) fn has_strays(stickers: &Stickers) -> bool {
        first_six(stickers).is_none()
    }

    pub(super) fn key(&self, naming: Naming) -> [char; 6] {
        naming.map(|colour| self.palette[usize::from(colour)])
    }

    pub(super) fn faces(&self, naming: Naming) -> Faces {
        let mut face_of = [UNKNOWN; 7];
        for (face, colour) in (0..).zip(naming) {
            face_of[usize::from(colour)] = face;
        }
        self.colours.map(|colour| face_of[usize::from(colour)])
    }

    /// The states that have these stickers.
    pub(super) fn fit(&self) -> Fit {
        let mut fit = Fit::None;
        if !self.has_strays {
            each_naming(self.anchored(), &mut |naming| {
                let mut faces = self.faces(naming);
                for &anchor in layout::anchors(self.size) {
                    faces[usize::from(anchor)] = anchor / 9;
                }
                fit.add_all(&faces, self.size, naming);
            });
        }
        fit
    }

    /// The naming under which most pieces can exist, to explain a fault by.
    pub(super) fn likeliest_naming(&self) -> Naming {
        let anchored = self.anchored();
        let is_unique = |colour| anchored.into_iter().filter(|&other| other == colour).count() == 1;
        // The corner that names a 2x2x2 is as likely to be wrong as any other.
        let trusted = |colour| self.size == Size::Three && is_unique(colour);
        let start = anchored.map(|colour| if trusted(colour) { colour } else { UNKNOWN });
        let mut best = (None, [0, 1, 2, 3, 4, 5]);
        each_naming(start, &mut |naming| {
            let faces = self.faces(naming);
            let possible = Place::all(self.size).filter(|place| !place.options(&faces).is_empty());
            let kept = naming.iter().zip(&anchored).filter(|(colour, anchor)| colour == anchor);
            let score = Some((possible.count(), kept.count()));
            if score > best.0 {
                best = (score, naming);
            }
        });
        best.1
    }

    /// As much of the naming as the centres, or the fixed corner, show.
    fn anchored(&self) -> Naming {
        let mut naming = [UNKNOWN; 6];
        for &anchor in layout::anchors(self.size) {
            naming[usize::from(anchor / 9)] = self.colours[usize::from(anchor)];
        }
        naming
    }
}

/// Visits each way to give the unknown faces of `naming` colours, so that all six differ.
fn each_naming(mut naming: Naming, visit: &mut dyn FnMut(Naming)) {
    let start = naming;
    let mut unused = (0..6).filter(|colour| !start.contains(colour));
    match start.iter().position(|&colour| colour == UNKNOWN) {
        Some(face) => unused.for_each(|colour| {
            naming[face] = colour;
            each_naming(naming, visit);
        }),
        None if unused.next().is_none() => visit(naming),
        None => {}
    }
}

fn position(palette: &[char; 6], symbol: char) -> Option<u8> {
    palette.iter().position(|&each| each == symbol).map(|colour| colour as u8)
}

/// The known symbols, followed by unknown ones, unless there are more than six.
fn first_six(stickers: &Stickers) -> Option<[char; 6]> {
    let (mut palette, mut count) = ([Stickers::UNKNOWN; 6], 0);
    for &symbol in stickers.symbols() {
        if symbol != Stickers::UNKNOWN && !palette.contains(&symbol) {
            *palette.get_mut(count)? = symbol;
            count += 1;
        }
    }
    Some(palette)
}

fn commonest(stickers: &Stickers) -> [char; 6] {
    let mut palette = [Stickers::UNKNOWN; 6];
    for slot in 0..palette.len() {
        let left = stickers.counts().filter(|(symbol, _)| !palette.contains(symbol));
        let next = left.min_by_key(|&(_, count)| Reverse(count));
        palette[slot] = next.map_or(Stickers::UNKNOWN, |(symbol, _)| symbol);
    }
    palette
}

fn made_up_to_six(mut palette: [char; 6]) -> [char; 6] {
    let Some(known) = position(&palette, Stickers::UNKNOWN).map(usize::from) else {
        return palette;
    };
    let shown = palette;
    let covers = |alphabet: &[char; 6]| shown[..known].iter().all(|each| alphabet.contains(each));
    let alphabet = ALPHABETS.into_iter().find(covers).unwrap_or(Stickers::FACE_LETTERS);
    let is_spare = |symbol: &char| !shown.iter().any(|each| each.eq_ignore_ascii_case(symbol));
    for (slot, spare) in palette[known..].iter_mut().zip(alphabet.into_iter().filter(is_spare)) {
        *slot = spare;
    }
    palette
}
