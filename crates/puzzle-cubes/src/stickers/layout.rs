//! Where the pieces are in the string of 54 stickers, and the fast way between the two.

pub(super) use crate::algebra::sticker_positions::{CORNERS, EDGES};

use crate::Size;
use crate::algebra::Cubies;
use crate::pieces::Imbalance;

/// The down-back-left corner, which names the colours of a 2x2x2.
pub(crate) const FIXED_CORNER: usize = 6;

/// Where a sticker of the 3x3x3 is on a cube of this size, if it is there at all.
pub(super) fn index_on(size: Size, sticker: usize) -> Option<usize> {
    let (face, row, column) = (sticker / 9, sticker / 3 % 3, sticker % 3);
    match size {
        Size::Three => Some(sticker),
        Size::Two => (row != 1 && column != 1).then_some(face * 4 + row + column / 2),
    }
}

/// The stickers that say which colour belongs to which face.
pub(super) fn anchors(size: Size) -> &'static [u8] {
    match size {
        Size::Two => &CORNERS[FIXED_CORNER],
        Size::Three => &[4, 13, 22, 31, 40, 49],
    }
}

/// One kind of piece: what it shows at a place, and which it is from what it shows.
struct Kind<const SIDES: usize, const KEYS: usize> {
    /// Indexed by a byte of [`Cubies`].
    faces: [[u8; SIDES]; 48],
    /// Indexed by the faces, as digits in base 8.
    bytes: [u8; KEYS],
}

/// What no piece shows. Its piece number, 15, is that of none.
const NO_PIECE: u8 = 0x0f;

static CORNER: Kind<3, 512> = Kind::new(&CORNERS);
static EDGE: Kind<2, 64> = Kind::new(&EDGES);

impl<const SIDES: usize, const KEYS: usize> Kind<SIDES, KEYS> {
    const fn new(places: &[[u8; SIDES]]) -> Self {
        let mut kind = Self { faces: [[0; SIDES]; 48], bytes: [NO_PIECE; KEYS] };
        let mut index = 0;
        while index < places.len() * SIDES {
            let (piece, orientation) = (index / SIDES, index % SIDES);
            let byte = piece | orientation << 4;
            let (mut side, mut key) = (0, 0);
            while side < SIDES {
                let face = places[piece][(side + SIDES - orientation) % SIDES] / 9;
                kind.faces[byte][side] = face;
                key = key * 8 + face as usize;
                side += 1;
            }
            kind.bytes[key] = byte as u8;
            index += 1;
        }
        kind
    }

    /// Fills `lane`, and says whether each piece was there once. The faces must be below 8.
    #[inline]
    fn read(&self, places: &[[u8; SIDES]], faces: &[u8; 54], lane: &mut [u8; 16]) -> bool {
        let mut seen = 0_u16;
        for (place, byte) in places.iter().zip(lane) {
            let key = place.iter().fold(0, |key, &at| key * 8 + usize::from(faces[at as usize]));
            *byte = self.bytes[key % KEYS];
            seen |= 1 << (*byte & NO_PIECE);
        }
        seen == (1 << places.len()) - 1
    }

    #[inline]
    fn write(&self, places: &[[u8; SIDES]], lane: &[u8; 16], faces: &mut [u8; 54]) {
        for (place, &byte) in places.iter().zip(lane) {
            for (&at, face) in place.iter().zip(self.faces[usize::from(byte)]) {
                faces[usize::from(at)] = face;
            }
        }
    }
}

/// The face that each sticker belongs to.
pub(crate) fn write(cubies: &Cubies) -> [u8; 54] {
    let mut faces = [0; 54];
    for face in 0..6 {
        faces[usize::from(face) * 9 + 4] = face;
    }
    CORNER.write(&CORNERS, &cubies.corners, &mut faces);
    EDGE.write(&EDGES, &cubies.edges, &mut faces);
    faces
}

/// The reachable state that [`write()`] gives `faces` for, if there is one.
pub(crate) fn read(faces: &[u8; 54]) -> Option<Cubies> {
    let mut cubies = Cubies::SOLVED;
    let whole = faces.iter().fold(0, |bits, face| bits | face) < 8
        && (0..6).all(|face| faces[usize::from(face) * 9 + 4] == face)
        && CORNER.read(&CORNERS, faces, &mut cubies.corners)
        && EDGE.read(&EDGES, faces, &mut cubies.edges);
    (whole && Imbalance::of(&cubies).is_none()).then_some(cubies)
}

/// The same for 54 bytes of text with no gaps, which is what programs send.
pub(crate) fn read_text(text: &str) -> Option<Cubies> {
    let symbols: &[u8; 54] = text.as_bytes().try_into().ok()?;
    let mut faces = [u8::MAX; 256];
    for face in 0..6 {
        let centre = Some(symbols[usize::from(face) * 9 + 4]).filter(u8::is_ascii_alphanumeric)?;
        faces[usize::from(centre)] = face;
    }
    read(&symbols.map(|symbol| faces[usize::from(symbol)]))
}
