//! Why no cube fits some stickers. The faults that are easiest to find on a real cube come first.

use super::error::StickerError;
use super::face_colours::NumberedStickers;
use super::message_parts::{ColourCounts, PieceFault, ShownPiece, StickerName};
use super::piece_slots::{Place, StickerFaces, UNKNOWN};
use super::set::StickerSet;
use super::sticker_string::Stickers;
use crate::model::{Cubies, Face, Imbalance, Size};

// Not inlined, so that its large stack frame is used only when there is a fault.
#[inline(never)]
pub(super) fn fault(stickers: &Stickers, numbered: &NumberedStickers) -> StickerError {
    let face_colours = numbered.likeliest_face_colours();
    let diagnosis = Diagnosis {
        stickers,
        size: numbered.size,
        key: numbered.key(face_colours),
        faces: numbered.faces(face_colours),
    };
    (diagnosis.stray_symbol())
        .or_else(|| diagnosis.repeated_centres())
        .or_else(|| diagnosis.wrong_count())
        .or_else(|| diagnosis.impossible_piece())
        .or_else(|| diagnosis.repeated_piece())
        .or_else(|| diagnosis.imbalance())
        .unwrap_or(StickerError::NothingFits { stickers: stickers.showing(Stickers::UNKNOWN) })
}

/// Faulty stickers, with the likeliest face of each. Each check looks for one kind of fault.
struct Diagnosis<'a> {
    stickers: &'a Stickers,
    size: Size,
    key: [char; 6],
    faces: StickerFaces,
}

impl Diagnosis<'_> {
    fn stray_symbol(&self) -> Option<StickerError> {
        let is_stray = |symbol| symbol != Stickers::UNKNOWN && !self.key.contains(&symbol);
        let stickers = self.stickers_where(|_, symbol| is_stray(symbol));
        let first = stickers.iter().next()?;
        let (symbol, spot) = (self.stickers.symbols[first], StickerName::new(self.size, first));
        Some(StickerError::StraySymbol { symbol, stickers, spot, key: self.key })
    }

    fn repeated_centres(&self) -> Option<StickerError> {
        let centre = |face: Face| self.stickers.symbols[face as usize * 9 + 4];
        let pairs = Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| [a, b]));
        let faces = (pairs.filter(|[a, b]| self.size == Size::Three && a < b))
            .find(|&[a, b]| centre(a) == centre(b) && centre(a) != Stickers::UNKNOWN)?;
        let symbol = centre(faces[0]);
        let stickers = self.stickers_where(|index, shown| index % 9 == 4 && shown == symbol);
        Some(StickerError::RepeatedCentres { symbol, faces, stickers })
    }

    fn wrong_count(&self) -> Option<StickerError> {
        let counts = ColourCounts::new(self.stickers, self.key);
        let over = self.stickers_where(|_, symbol| counts.is_over(symbol));
        // A misread sticker makes its piece impossible or repeated, which narrows down where to
        // look.
        let in_bad_pieces = self.stickers_of(self.impossible().chain(self.repeated().flatten()));
        let suspects: StickerSet =
            over.iter().filter(|&index| in_bad_pieces.contains(index)).collect();
        let stickers = if suspects.is_empty() { over } else { suspects };
        (!over.is_empty()).then_some(StickerError::WrongCount { stickers, counts })
    }

    fn impossible_piece(&self) -> Option<StickerError> {
        let place = self.impossible().next()?;
        Some(StickerError::ImpossiblePiece {
            stickers: self.stickers_of(self.impossible()),
            piece: ShownPiece::new(self.stickers, place),
            flaw: self.flaw(place),
            others: self.impossible().count() - 1,
        })
    }

    fn repeated_piece(&self) -> Option<StickerError> {
        let pieces = self.repeated().next()?.map(|place| ShownPiece::new(self.stickers, place));
        let stickers = self.stickers_of(self.repeated().flatten());
        Some(StickerError::RepeatedPiece { stickers, pieces })
    }

    fn imbalance(&self) -> Option<StickerError> {
        let mut cubies = Cubies::SOLVED;
        for place in Place::all(self.size) {
            *match place {
                Place::Corner(index) => &mut cubies.corners[usize::from(index)],
                Place::Edge(index) => &mut cubies.edges[usize::from(index)],
            } = place.candidates(&self.faces).only()?;
        }
        let imbalance = match self.size {
            Size::Two => Imbalance::of_corners(&cubies),
            Size::Three => Imbalance::of(&cubies),
        };
        imbalance.map(StickerError::Unreachable)
    }

    fn impossible(&self) -> impl Iterator<Item = Place> {
        Place::all(self.size).filter(|place| place.candidates(&self.faces).is_empty())
    }

    /// The pairs of places that hold the same piece.
    fn repeated(&self) -> impl Iterator<Item = [Place; 2]> {
        let mut pieces = [None; 20];
        for (slot, place) in pieces.iter_mut().zip(Place::all(self.size)) {
            let piece = place.candidates(&self.faces).only().map(|byte| byte & 0x0f);
            *slot = piece.map(|piece| (place.sides().len(), piece));
        }
        let places = Place::all(self.size).enumerate();
        places.clone().filter_map(move |(index, second)| {
            let same = |&(other, _): &(usize, Place)| pieces[other] == pieces[index];
            let (_, first) = places.clone().take(index).find(same)?;
            pieces[index].map(|_| [first, second])
        })
    }

    fn flaw(&self, place: Place) -> PieceFault {
        let faces = place.sides().iter().map(|&side| self.faces[usize::from(side)]);
        let known = faces.filter(|&face| face != UNKNOWN).map(usize::from).enumerate();
        let mut pairs =
            known.clone().flat_map(|(n, a)| known.clone().take(n).map(move |b| (b.1, a)));
        match pairs.find(|(a, b)| a % 3 == b % 3) {
            Some((a, b)) if a == b => PieceFault::Twice(self.key[a]),
            Some((a, b)) => PieceFault::Opposite(self.key[a], self.key[b]),
            None => PieceFault::Mirrored,
        }
    }

    fn stickers_where(&self, wanted: impl Fn(usize, char) -> bool) -> StickerSet {
        (0..self.size.stickers()).filter(|&at| wanted(at, self.stickers.symbols[at])).collect()
    }

    fn stickers_of(&self, places: impl Iterator<Item = Place>) -> StickerSet {
        places.fold(StickerSet::EMPTY, |all, place| all | place.stickers(self.size))
    }
}
