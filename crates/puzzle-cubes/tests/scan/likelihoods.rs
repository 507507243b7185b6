use std::array;

use puzzle_base::{Diagnostic, Rng};
use puzzle_cubes::scan::Readings;
use puzzle_cubes::{Cube, Size};

use crate::simulation::random_stickers;

/// A classifier that gives the right class `right`, and whose classes are in an order of its own.
fn classify(stickers: &str, right: f32) -> Vec<[f32; 6]> {
    let class = |letter| "FUBLRD".find(letter).unwrap();
    let six =
        |letter| array::from_fn(|at| if at == class(letter) { right } else { (1.0 - right) / 5.0 });
    stickers.chars().map(six).collect()
}

#[test]
fn a_confident_classifier_is_sure_and_a_hesitant_one_is_not() {
    let mut rng = Rng::from_seed(1);
    for &size in Size::ALL {
        let stickers = random_stickers(size, &mut rng);
        for (right, sure) in [(1.0, true), (0.9, true), (0.25, false)] {
            let scan = Readings::from_likelihoods(classify(&stickers, right)).unwrap().scan();
            assert_eq!((scan.stickers().to_string(), scan.is_sure()), (stickers.clone(), sure));
            assert_eq!(scan.colours(), [None; 6]);
        }
    }
}

#[test]
fn a_bad_likelihood_is_named() {
    for bad in [f32::NAN, f32::INFINITY, -0.1] {
        let mut likelihoods = vec![[0.0; 6]; 54];
        likelihoods[11][2] = bad;
        let error = Readings::from_likelihoods(likelihoods).unwrap_err();
        assert_eq!(error.kind(), "bad_likelihood");
        assert!(error.to_string().starts_with("likelihood 3 of sticker 12 "));
    }
}

/// The least cost of an orbit's even and odd arrangements, by dynamic programming over subsets.
fn least_costs<const N: usize>(places: &[[u8; N]], costs: &[[u32; 6]; 54]) -> [u32; 2] {
    let mut least = vec![[[u32::MAX / 2; 2]; N]; 1 << places.len()];
    least[0][0][0] = 0;
    for used in 0..least.len() - 1 {
        let place = places[used.count_ones() as usize];
        for (piece, home) in places.iter().enumerate().filter(|(piece, _)| used >> piece & 1 == 0) {
            let swaps = (used >> piece).count_ones() as usize;
            for turn in 0..N {
                let side = |at: usize| {
                    costs[usize::from(place[(at + turn) % N])][usize::from(home[at] / 9)]
                };
                let cost: u32 = (0..N).map(side).sum();
                for (twist, odd) in (0..N).flat_map(|twist| [(twist, 0), (twist, 1)]) {
                    let total = least[used][twist][odd] + cost;
                    let next = &mut least[used | 1 << piece][(twist + turn) % N][(odd + swaps) % 2];
                    *next = total.min(*next);
                }
            }
        }
    }
    least[least.len() - 1][0]
}

#[test]
fn the_cube_is_the_likeliest_legal_one() {
    use puzzle_cube_algebra::sticker_positions::{CORNERS, EDGES};
    let mut rng = Rng::from_seed(2);
    for _ in 0..20 {
        let truth = Cube::random(&mut rng).to_array();
        // In quarters of a nat. The centres are certain, and the rest are often wrong.
        let costs: [[u32; 6]; 54] = array::from_fn(|sticker| {
            let wrong = if sticker % 9 == 4 { 100 } else { 4 };
            array::from_fn(|face| {
                rng.below(12) as u32 + wrong * u32::from(face != truth[sticker].into())
            })
        });
        let likelihoods = costs.map(|six| six.map(|cost| (cost as f32 / -4.0).exp()));
        let found =
            Readings::from_likelihoods(likelihoods).unwrap().scan().cube().unwrap().to_array();
        let pieces = (0..54).filter(|sticker| sticker % 9 != 4);
        let cost: u32 = pieces.map(|sticker| costs[sticker][usize::from(found[sticker])]).sum();
        let (corners, edges) = (least_costs(&CORNERS, &costs), least_costs(&EDGES, &costs));
        assert_eq!(cost, (corners[0] + edges[0]).min(corners[1] + edges[1]));
    }
}
