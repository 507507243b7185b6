//! Which of the user's symbols belongs to which face.

use core::cmp::Reverse;

use super::fill_unknowns::{FaceColours, FitCount};
use super::piece_slots::{Place, StickerFaces, UNKNOWN};
use super::piece_stickers;
use super::sticker_string::Stickers;
use crate::model::Size;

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
pub(super) struct NumberedStickers {
    pub(super) size: Size,
    /// The six commonest symbols, padded with unused ones if there are fewer.
    pub(super) palette: [char; 6],
    /// Whether there are more symbols than those. Their stickers count as unknown.
    pub(super) has_strays: bool,
    colours: [u8; 54],
}

impl NumberedStickers {
    pub(super) fn new(stickers: &Stickers) -> Self {
        let first_six = first_six(stickers);
        let palette = first_six.map_or_else(|| commonest(stickers), padded_to_six);
        let colours = core::array::from_fn(|sticker| {
            piece_stickers::index_on(stickers.size, sticker)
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

    pub(super) fn key(&self, face_colours: FaceColours) -> [char; 6] {
        face_colours.map(|colour| self.palette[usize::from(colour)])
    }

    pub(super) fn faces(&self, face_colours: FaceColours) -> StickerFaces {
        let mut face_of = [UNKNOWN; 7];
        for (face, colour) in (0..).zip(face_colours) {
            face_of[usize::from(colour)] = face;
        }
        self.colours.map(|colour| face_of[usize::from(colour)])
    }

    /// The states that have these stickers.
    pub(super) fn fit(&self) -> FitCount {
        let mut fit = FitCount::None;
        if !self.has_strays {
            for_each_assignment(self.reference_colours(), &mut |face_colours| {
                let mut faces = self.faces(face_colours);
                for &reference in piece_stickers::reference_stickers(self.size) {
                    faces[usize::from(reference)] = reference / 9;
                }
                fit.add_all(&faces, self.size, face_colours);
            });
        }
        fit
    }

    /// The face colours under which most pieces are possible. Faults are explained in terms of
    /// these.
    pub(super) fn likeliest_face_colours(&self) -> FaceColours {
        let reference_colours = self.reference_colours();
        let is_unique =
            |colour| reference_colours.into_iter().filter(|&other| other == colour).count() == 1;
        // The reference corner of a 2x2x2 is as likely to be misread as any other.
        let trusted = |colour| self.size == Size::Three && is_unique(colour);
        let start = reference_colours.map(|colour| if trusted(colour) { colour } else { UNKNOWN });
        let mut best = (None, [0, 1, 2, 3, 4, 5]);
        for_each_assignment(start, &mut |face_colours| {
            let faces = self.faces(face_colours);
            let possible =
                Place::all(self.size).filter(|place| !place.candidates(&faces).is_empty());
            let kept = face_colours
                .iter()
                .zip(&reference_colours)
                .filter(|(colour, reference)| colour == reference);
            let score = Some((possible.count(), kept.count()));
            if score > best.0 {
                best = (score, face_colours);
            }
        });
        best.1
    }

    /// The face colours that the centres, or the fixed corner, show. The rest are unknown.
    fn reference_colours(&self) -> FaceColours {
        let mut face_colours = [UNKNOWN; 6];
        for &reference in piece_stickers::reference_stickers(self.size) {
            face_colours[usize::from(reference / 9)] = self.colours[usize::from(reference)];
        }
        face_colours
    }
}

/// Visits each way to give the unknown faces of `face_colours` colours, so that all six differ.
fn for_each_assignment(mut face_colours: FaceColours, visit: &mut dyn FnMut(FaceColours)) {
    let start = face_colours;
    let mut unused = (0..6).filter(|colour| !start.contains(colour));
    match start.iter().position(|&colour| colour == UNKNOWN) {
        Some(face) => unused.for_each(|colour| {
            face_colours[face] = colour;
            for_each_assignment(face_colours, visit);
        }),
        None if unused.next().is_none() => visit(face_colours),
        None => {}
    }
}

fn position(palette: &[char; 6], symbol: char) -> Option<u8> {
    palette.iter().position(|&each| each == symbol).map(|colour| colour as u8)
}

/// The distinct known symbols, padded with the unknown one, or `None` if there are more than six.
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

fn padded_to_six(mut palette: [char; 6]) -> [char; 6] {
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
