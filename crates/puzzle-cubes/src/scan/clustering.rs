//! Sorts readings into six colours, with no regard to the pieces that they are on.

use puzzle_base::Rng;

use super::assignment::Assignment;
use super::camera::{Camera, Colours, present};
use super::colour_model::ColourModel;
use super::costs::{CENTRES, Colouring, StickerCosts};
use super::orbit::Orbit;
use crate::model::Size;

/// The sets of seeds that [`cluster_costs`] tries, and its rounds for each.
const STARTS: usize = 8;
const ROUNDS: usize = 6;

/// Sets of six stickers that are likely to have six colours. They are the same on every call.
pub(super) fn seeds(readings: &Colours, size: Size) -> impl Iterator<Item = [u8; 6]> {
    let mut rng = Rng::from_seed(0);
    let random = core::iter::repeat_with(move || far_apart(readings, &mut rng));
    (size == Size::Three).then_some(CENTRES).into_iter().chain(random)
}

/// Fits the model to equal clusters, and gives their log-likelihood.
pub(super) fn cluster(model: &mut ColourModel<'_>, size: Size, rounds: usize) -> f32 {
    (0..rounds).fold(f32::MIN, |_, _| model.refit(&balanced(&model.costs, size)))
}

/// The costs by the likeliest clusters. They hold however the faces are ordered and turned.
pub(super) fn cluster_costs(readings: &Colours, size: Size) -> StickerCosts {
    let (mut best, mut costs) = (f32::MIN, StickerCosts::UNKNOWN);
    for seeds in seeds(readings, size).take(STARTS) {
        let mut model = ColourModel::new(readings, seeds);
        let log_likelihood = cluster(&mut model, size, ROUNDS);
        if log_likelihood > best {
            (best, costs) = (log_likelihood, model.costs);
        }
    }
    costs
}

/// Picks each seed at random, favouring those far from the seeds before it, as k-means++ does.
fn far_apart(readings: &Colours, rng: &mut Rng) -> [u8; 6] {
    let (camera, mut distances) = (Camera::new(readings), [1e6_f32; 54]);
    [(); 6].map(|()| {
        let draws = present(readings).map(|(sticker, reading)| {
            (distances[sticker] * f32::from(rng.next_u64() as u8), sticker, reading)
        });
        let Some((_, seed, colour)) = draws.max_by(|one, other| one.0.total_cmp(&other.0)) else {
            return 0;
        };
        for (sticker, reading) in present(readings) {
            distances[sticker] = distances[sticker].min(camera.distance(reading, colour));
        }
        seed as u8
    })
}

/// The cheapest colouring with each colour on four corner stickers, four edge stickers and a centre.
fn balanced(costs: &StickerCosts, size: Size) -> Colouring {
    let mut colouring = [0; 54];
    let [corners, edges] = Orbit::both(size);
    for stickers in [corners.stickers, edges.stickers, &CENTRES] {
        let cost = |row: usize, column| costs.get(stickers[row].into(), column as u8 % 6);
        let assignment = Assignment::solve(stickers.len(), cost);
        for (&sticker, column) in stickers.iter().zip(assignment.columns) {
            colouring[usize::from(sticker)] = column % 6;
        }
    }
    colouring
}
