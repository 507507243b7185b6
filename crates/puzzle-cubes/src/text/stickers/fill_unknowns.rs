//! Finding the states that fit stickers of which some are unknown.

use super::piece_slots::{CandidatePieces, Place, StickerFaces, UNKNOWN};
use super::piece_stickers;
use crate::model::{Cubies, Size, is_odd};

/// The colour of each of the faces U R F D L B, as a number from 0 to 5.
pub(super) type FaceColours = [u8; 6];

/// How many different states fit.
#[derive(Clone, Copy)]
pub(super) enum FitCount {
    None,
    One(Cubies, FaceColours),
    Many,
}

impl FitCount {
    /// Adds the reachable states that show these faces.
    pub(super) fn add_all(&mut self, faces: &StickerFaces, size: Size, face_colours: FaceColours) {
        if matches!(self, Self::Many) {
            return;
        }
        if size == Size::Two || faces.contains(&UNKNOWN) {
            self.search(faces, size, face_colours);
        } else if let Some(cubies) = piece_stickers::read(faces) {
            self.add(cubies, face_colours);
        }
    }

    // Not inlined, so that its large stack frame is used only when a search is needed.
    #[inline(never)]
    fn search(&mut self, faces: &StickerFaces, size: Size, face_colours: FaceColours) {
        let mut dead_ends = [0; 2048];
        for odd in [false, true] {
            let corners =
                PieceSearch::<8, 3>::run(Place::Corner, faces, odd, &mut dead_ends[..256]);
            let edges = match (corners, size) {
                ([None, _], _) => continue,
                (_, Size::Two) => [Some(Cubies::SOLVED.edges), None],
                (_, Size::Three) => {
                    PieceSearch::<12, 2>::run(Place::Edge, faces, odd, &mut dead_ends)
                }
            };
            for corners in corners.into_iter().flatten() {
                for edges in edges.into_iter().flatten() {
                    self.add(Cubies { edges, corners }, face_colours);
                }
            }
        }
    }

    fn add(&mut self, cubies: Cubies, face_colours: FaceColours) {
        match self {
            Self::None => *self = Self::One(cubies, face_colours),
            Self::One(known, _) if *known == cubies => {}
            _ => *self = Self::Many,
        }
    }
}

type PieceBytes = [u8; 16];

/// A depth-first search for two arrangements of the corners, or of the edges.
///
/// It remembers its dead ends, so it takes at most a few steps for each set of pieces.
struct PieceSearch<'a, const PLACES: usize, const SIDES: u8> {
    /// The places, with the fewest options first.
    places: [(u8, CandidatePieces); PLACES],
    lane: PieceBytes,
    found: [Option<PieceBytes>; 2],
    /// For each set of placed pieces, a bit for each parity and total orientation that failed.
    dead_ends: &'a mut [u8],
}

impl<'a, const PLACES: usize, const SIDES: u8> PieceSearch<'a, PLACES, SIDES> {
    /// Up to two arrangements that have this parity and no net twist or flip.
    fn run(
        place: fn(u8) -> Place,
        faces: &StickerFaces,
        odd: bool,
        dead_ends: &'a mut [u8],
    ) -> [Option<PieceBytes>; 2] {
        let mut places = [(0, CandidatePieces::default()); PLACES];
        for (index, slot) in (0..).zip(&mut places) {
            *slot = (index, place(index).candidates(faces));
            if slot.1.is_empty() {
                return [None; 2];
            }
        }
        // A selection sort, since the standard one takes more of a small chip's flash than all
        // this.
        for first in 0..PLACES {
            let fewest = (first..PLACES).min_by_key(|&at| (places[at].1.len(), places[at].0));
            places.swap(first, fewest.unwrap_or(first));
        }
        let reordered = is_odd(places.iter().map(|&(index, _)| index));
        let lane = Cubies::SOLVED.edges;
        dead_ends.fill(0);
        let mut search = Self { places, lane, found: [None; 2], dead_ends };
        search.complete(0, odd != reordered, 0);
        search.found
    }

    /// Fills the places that are left, and says whether there was a way.
    fn complete(&mut self, taken: u16, odd: bool, orientation: u8) -> bool {
        let Some(&(place, candidates)) = self.places.get(taken.count_ones() as usize) else {
            let reachable = !odd && orientation == 0;
            if reachable {
                self.found = [Some(self.lane), self.found[0]];
            }
            return reachable;
        };
        // Edges have four states, so the sets with and without the last edge share a byte.
        let set = usize::from(taken) % 2048;
        let state = 1 << (2 * orientation + u8::from(odd) + 4 * (taken / 2048) as u8);
        if self.dead_ends[set] & state != 0 {
            return false;
        }
        let mut any = false;
        for byte in candidates.without(taken) {
            let piece = byte & 0x0f;
            let odd = odd != ((taken >> piece).count_ones() % 2 == 1);
            self.lane[usize::from(place)] = byte;
            any |= self.complete(taken | 1 << piece, odd, (orientation + (byte >> 4)) % SIDES);
            if self.found[1].is_some() {
                break;
            }
        }
        if !any {
            self.dead_ends[set] |= state;
        }
        any
    }
}
