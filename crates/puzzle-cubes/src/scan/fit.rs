//! Fits the colours to a cube and the cube to the colours in turn, from several starts.

use super::assignment::Assignment;
use super::camera::Colours;
use super::clustering;
use super::colour_model::ColourModel;
use super::costs::{CENTRES, Colouring, NAT, StickerCosts, stickers_of};
use super::doubts::{MARGIN, doubts};
use super::legal_cube::LegalCube;
use crate::model::Size;
use crate::text::StickerSet;

/// The search ends sooner with a cube that is sure, or that two starts have found.
const MAX_STARTS: usize = 10;

/// The rounds of clustering that mend a random start, before the pieces are looked at.
const CLUSTER_ROUNDS: usize = 3;

const MAX_ROUNDS: usize = 8;

/// The variances have settled when the cube has not changed for this many rounds.
const STEADY_ROUNDS: usize = 2;

/// The likeliest cube, in numbered colours.
pub(super) struct Fit {
    pub(super) cube: LegalCube,
    pub(super) palette: [Option<[u8; 3]>; 6],
    pub(super) doubtful: StickerSet,
}

impl Fit {
    pub(super) fn of_costs(costs: &StickerCosts, size: Size) -> Self {
        let cube = LegalCube::cheapest(costs, size);
        Self { cube, palette: [None; 6], doubtful: doubts(costs, size, &cube) }
    }

    pub(super) fn of_colours(readings: &Colours, size: Size) -> Self {
        let mut seeds = clustering::seeds(readings, size);
        let (mut best, mut best_score) =
            Self::from_seeds(readings, size, seeds.next().unwrap_or(CENTRES));
        // The likeliest other cube that any start has found.
        let (mut rival, mut rival_score) = (best.cube.colouring, f32::MIN);
        for seeds in seeds.take(MAX_STARTS - 1) {
            if best.doubtful.is_empty() {
                break;
            }
            let (mut other, mut score) = Self::from_seeds(readings, size, seeds);
            if score > best_score {
                (best, other, best_score, score) = (other, best, score, best_score);
            }
            if best.differences(&other.cube.colouring, size).is_empty() {
                break;
            } else if score > rival_score {
                (rival, rival_score) = (other.cube.colouring, score);
            }
        }
        if best_score - rival_score < f32::from(MARGIN / NAT) {
            best.doubtful = best.doubtful | best.differences(&rival, size);
        }
        best
    }

    /// The fit that one start leads to, and its log-likelihood.
    fn from_seeds(readings: &Colours, size: Size, seeds: [u8; 6]) -> (Self, f32) {
        let mut model = ColourModel::new(readings, seeds);
        if seeds != CENTRES {
            clustering::cluster(&mut model, size, CLUSTER_ROUNDS);
        }
        let mut cube = LegalCube::cheapest(&model.costs, size);
        let (mut steady, mut log_likelihood) = (0, f32::MIN);
        for _ in 0..MAX_ROUNDS {
            let colouring = cube.colouring;
            log_likelihood = model.refit(&colouring);
            cube = cube.improved(&model.costs, size);
            steady = if cube.colouring == colouring { steady + 1 } else { 0 };
            if steady == STEADY_ROUNDS {
                break;
            }
        }
        let unsteady = (0..54).filter(|_| steady == 0).collect();
        let doubtful =
            doubts(&model.costs, size, &cube) | model.indistinct(&cube.colouring) | unsteady;
        (Self { cube, palette: model.palette(), doubtful }, log_likelihood)
    }

    /// The stickers that differ in a colouring whose colours are numbered in another way.
    fn differences(&self, other: &Colouring, size: Size) -> StickerSet {
        let own = |sticker: usize| usize::from(self.cube.colouring[sticker]);
        let mut unshared = [[9; 6]; 6];
        for sticker in stickers_of(size) {
            unshared[own(sticker)][usize::from(other[sticker])] -= 1;
        }
        let numbers = Assignment::solve(6, |own, other| unshared[own][other]).columns;
        stickers_of(size).filter(|&sticker| numbers[own(sticker)] != other[sticker]).collect()
    }
}
