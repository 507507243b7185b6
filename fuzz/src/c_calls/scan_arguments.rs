//! The readings that the calls which scan take.

use puzzle_core::Rng;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{Cube, Stickers};

use super::caller::Caller;

impl Caller<'_> {
    /// One scan of a random cube with one reading spoilt, whose [`Caller::length`] comes next.
    pub fn colours(&mut self) -> *const u32 {
        let mut colours: Vec<_> = self.faces().iter().map(|face| 0xff << (3 * face)).collect();
        let spoilt = usize::from(self.byte()) % colours.len();
        colours[spoilt] = [u32::MAX, 0, 0xff_ffff, 1 << 24][usize::from(self.byte() % 4)];
        self.nullable(colours)
    }

    /// As [`Caller::colours`], with six likelihoods for each sticker.
    pub fn likelihoods(&mut self) -> *const f32 {
        let six = |face| (0..6).map(move |class| f32::from(class == face));
        let mut likelihoods: Vec<_> = self.faces().into_iter().flat_map(six).collect();
        let spoilt = usize::from(self.byte()) % likelihoods.len();
        likelihoods[spoilt] = [0.0, f32::MAX, -1.0, f32::NAN][usize::from(self.byte() % 4)];
        self.nullable(likelihoods)
    }

    /// A number of scans: none, the one that there is, or more than memory could hold.
    pub fn scan_count(&mut self) -> usize {
        [1, 0, usize::MAX][usize::from(self.byte() % 3)]
    }

    /// The faces of a random cube's stickers. Now and then the length is one too few.
    fn faces(&mut self) -> Vec<usize> {
        let (pick, rng) = (self.byte(), &mut Rng::from_seed(self.byte().into()));
        let stickers: Stickers = if pick % 2 == 0 {
            Cube::random(rng).stickers()
        } else {
            PocketCube::random(rng).stickers()
        };
        self.length = stickers.symbols().len() - usize::from(pick > 240);
        stickers.symbols().iter().filter_map(|&letter| "URFDLB".find(letter)).collect()
    }
}
