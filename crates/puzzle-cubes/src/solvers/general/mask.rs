use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};

use crate::model::{Cube, Face, Grip, Piece, Size};
use crate::text::Stickers;

/// Stickers that a solution must end with. The rest do not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    /// By position on a 3x3x3.
    wanted: [Option<Face>; 54],
    /// The colour of the sticker that belongs at each position.
    colours: [Face; 54],
}

impl Mask {
    /// The mask that `stickers` spell, for a cube whose faces have the symbols of `key`.
    ///
    /// If those are no colours, `letters` are the face letters that stand for its faces.
    ///
    /// With a `target`, it is for the cube as seen from that, and wants the target's colours.
    ///
    /// # Errors
    ///
    /// With the reason, if the symbols name no faces or no cube can show them.
    pub fn new(
        stickers: &Stickers,
        key: Option<[char; 6]>,
        letters: [char; 6],
        target: Option<Cube>,
    ) -> Result<Self, &'static str> {
        let solved = core::array::from_fn(|position| Face::ALL[position / 9]);
        let key = key_for(stickers, key, letters).ok_or(
            "the mask has a symbol that names no face: use U R F D L B, the cube's own colours, or \
             those of the mask's centres, and ? for a sticker that does not matter",
        )?;
        let mut wanted = [None; 54];
        for (index, &symbol) in stickers.symbols().iter().enumerate() {
            let position = match stickers.size() {
                Size::Two => index / 4 * 9 + [0, 2, 6, 8][index % 4],
                _ => index,
            };
            wanted[position] = face_of(symbol, key);
        }
        let Some(target) = target else { return Self { wanted, colours: solved }.checked() };
        let colours = target.to_array().map(|face| Face::ALL[usize::from(face)]);
        let marks = |cube: [Face; 54]| {
            wanted.iter().zip(cube).all(|(it, own)| it.is_none_or(|it| it == own))
        };
        if !marks(solved) && !marks(colours) {
            return Err(
                "with a cube to solve to, the mask must be that cube or the solved one, with some ?",
            );
        }
        Ok(Self { wanted: core::array::from_fn(|at| wanted[at].map(|_| colours[at])), colours })
    }

    fn checked(self) -> Result<Self, &'static str> {
        let count = |positions: &[u8], face| {
            positions.iter().filter(|&&at| self.wanted[usize::from(at)] == Some(face)).count()
        };
        let is_too_many =
            |face| count(CORNERS.as_flattened(), face).max(count(EDGES.as_flattened(), face)) > 4;
        if Face::ALL.into_iter().any(is_too_many) {
            Err("the mask has a colour on more than four corners or four edges")
        } else if !Grip::all().any(|grip| self.allows_grip(grip)) {
            Err("the mask has centres that no cube of these colours has")
        } else {
            Ok(self)
        }
    }

    /// Whether it wants a centre somewhere other than where that is.
    pub fn moves_centres(&self) -> bool {
        !self.allows_grip(Grip::SAME)
    }

    pub(super) fn allows(&self, piece: Piece, place: u8, orientation: u8) -> bool {
        piece.stickers(place, orientation).all(|sticker| {
            let wanted = self.wanted[usize::from(sticker.at)];
            wanted.is_none_or(|colour| colour == self.colours[usize::from(sticker.home)])
        })
    }

    pub(super) fn allows_grip(&self, grip: Grip) -> bool {
        let centre = |face: Face| self.wanted[9 * face as usize + 4];
        Face::ALL
            .into_iter()
            .all(|face| centre(face).is_none_or(|colour| grip.face(colour) == face))
    }
}

/// The symbol of each face in `mask`: the cube's own colours, the face letters, or its centres.
fn key_for(mask: &Stickers, cube: Option<[char; 6]>, letters: [char; 6]) -> Option<[char; 6]> {
    let own = cube.filter(|key| key.iter().any(|&symbol| face_of(symbol, letters).is_none()));
    let centres = (mask.size() == Size::Three)
        .then(|| Face::ALL.map(|it| mask.symbols()[9 * it as usize + 4]));
    let names_all = |key: &[char; 6]| {
        mask.symbols()
            .iter()
            .all(|&symbol| symbol == Stickers::UNKNOWN || face_of(symbol, *key).is_some())
    };
    [own, Some(letters), centres].into_iter().flatten().find(names_all)
}

fn face_of(symbol: char, key: [char; 6]) -> Option<Face> {
    let find = |same: fn(&char, &char) -> bool| {
        Face::ALL.into_iter().find(|&it| same(&key[it as usize], &symbol))
    };
    find(char::eq)
        .or_else(|| find(char::eq_ignore_ascii_case))
        .filter(|_| symbol != Stickers::UNKNOWN)
}
