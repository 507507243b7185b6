//! Converts between pieces and an array of 54 face numbers, by table look-up.

use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use crate::model::{Cubies, FIXED_CORNER, Imbalance, Size};

/// Where a sticker of the 3x3x3 is on a cube of this size, if it is there at all.
pub(super) fn index_on(size: Size, sticker: usize) -> Option<usize> {
    let (face, row, column) = (sticker / 9, sticker / 3 % 3, sticker % 3);
    match size {
        Size::Three => Some(sticker),
        Size::Two => (row != 1 && column != 1).then_some(face * 4 + row + column / 2),
    }
}

/// The stickers that say which colour belongs to which face.
pub(super) fn reference_stickers(size: Size) -> &'static [u8] {
    match size {
        Size::Two => &CORNERS[FIXED_CORNER],
        Size::Three => &[4, 13, 22, 31, 40, 49],
    }
}

/// For corners or for edges: the faces that each oriented piece shows, and the reverse.
struct PieceStickerTable<const SIDES: usize, const KEYS: usize> {
    /// Indexed by a byte of [`Cubies`].
    faces: [[u8; SIDES]; 48],
    /// Indexed by the faces, as digits in base 8.
    bytes: [u8; KEYS],
}

/// The entry for faces that no piece shows. No piece has the number 15.
const NO_PIECE: u8 = 0x0f;

static CORNER: PieceStickerTable<3, 512> = PieceStickerTable::new(&CORNERS);
static EDGE: PieceStickerTable<2, 64> = PieceStickerTable::new(&EDGES);

impl<const SIDES: usize, const KEYS: usize> PieceStickerTable<SIDES, KEYS> {
    const fn new(places: &[[u8; SIDES]]) -> Self {
        let mut table = Self { faces: [[0; SIDES]; 48], bytes: [NO_PIECE; KEYS] };
        let mut index = 0;
        while index < places.len() * SIDES {
            let (piece, orientation) = (index / SIDES, index % SIDES);
            let byte = piece | orientation << 4;
            let (mut side, mut key) = (0, 0);
            while side < SIDES {
                let face = places[piece][(side + SIDES - orientation) % SIDES] / 9;
                table.faces[byte][side] = face;
                key = key * 8 + face as usize;
                side += 1;
            }
            table.bytes[key] = byte as u8;
            index += 1;
        }
        table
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
pub(super) fn write(cubies: &Cubies) -> [u8; 54] {
    let mut faces = [0; 54];
    for face in 0..6 {
        faces[usize::from(face) * 9 + 4] = face;
    }
    CORNER.write(&CORNERS, &cubies.corners, &mut faces);
    EDGE.write(&EDGES, &cubies.edges, &mut faces);
    faces
}

/// The reachable state that [`write()`] gives `faces` for, if there is one.
pub(super) fn read(faces: &[u8; 54]) -> Option<Cubies> {
    let mut cubies = Cubies::SOLVED;
    let whole = faces.iter().fold(0, |bits, face| bits | face) < 8
        && (0..6).all(|face| faces[usize::from(face) * 9 + 4] == face)
        && CORNER.read(&CORNERS, faces, &mut cubies.corners)
        && EDGE.read(&EDGES, faces, &mut cubies.edges);
    (whole && Imbalance::of(&cubies).is_none()).then_some(cubies)
}

/// The same for 54 bytes of text with no gaps, which is what programs send.
pub(super) fn read_text(text: &str) -> Option<Cubies> {
    let symbols: &[u8; 54] = text.as_bytes().try_into().ok()?;
    let mut faces = [u8::MAX; 256];
    for face in 0..6 {
        let centre = Some(symbols[usize::from(face) * 9 + 4]).filter(u8::is_ascii_alphanumeric)?;
        faces[usize::from(centre)] = face;
    }
    read(&symbols.map(|symbol| faces[usize::from(symbol)]))
}
