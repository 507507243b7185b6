use super::costs::stickers_of;
use super::fit::Fit;
use crate::model::{Cube, PocketCube, Size};
use crate::text::{StickerSet, Stickers};

/// The likeliest legal cube for some [`Readings`](super::Readings), and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scan {
    /// The 3x3x3, if it is one.
    cube: Option<Cube>,
    corners: PocketCube,
    doubtful: StickerSet,
    colours: [Option<[u8; 3]>; 6],
}

impl Scan {
    pub(super) fn new(fit: &Fit, size: Size) -> Self {
        let cube = (size == Size::Three).then_some(Cube(fit.cube.cubies));
        let corners = PocketCube::from_corners(&fit.cube.cubies);
        // A 2x2x2 names its colours by one corner, so the fit's faces may have other letters.
        let (faces, mut colours) = (cube.unwrap_or(corners.as_corners()).to_array(), [None; 6]);
        for sticker in stickers_of(size) {
            colours[usize::from(faces[sticker])] =
                fit.palette[usize::from(fit.cube.colouring[sticker])];
        }
        let doubtful = (stickers_of(size).enumerate())
            .filter_map(|(index, sticker)| fit.doubtful.contains(sticker).then_some(index));
        Self { cube, corners, doubtful: doubtful.collect(), colours }
    }

    /// The cube, if the readings were of a 3x3x3.
    pub const fn cube(&self) -> Option<Cube> {
        self.cube
    }

    /// The cube, if the readings were of a 2x2x2, or else its corners.
    pub const fn pocket_cube(&self) -> PocketCube {
        self.corners
    }

    /// The cube's stickers, as the letters `URFDLB`.
    pub fn stickers(&self) -> Stickers {
        self.cube.map_or_else(|| self.corners.stickers(), Cube::stickers)
    }

    /// Whether the readings settle the cube, which is when no sticker is doubtful.
    pub const fn is_sure(&self) -> bool {
        self.doubtful.is_empty()
    }

    /// The stickers to look at again, by their indices in [`Scan::stickers`].
    ///
    /// Each has another colour in a cube that is nearly as likely, or has a reading that
    /// contradicts its colour, or has a colour that cannot be told from another.
    pub const fn doubtful(&self) -> StickerSet {
        self.doubtful
    }

    /// The red, green and blue that the letters `URFDLB` stand for, as the camera sees them.
    ///
    /// A colour is `None` if no reading shows it, or if the readings were likelihoods.
    pub const fn colours(&self) -> [Option<[u8; 3]>; 6] {
        self.colours
    }
}
