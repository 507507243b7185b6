//! Random moves, masks, costs and free turns, against a plain Dijkstra on stickers.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use proptest::prelude::*;
use puzzle_core::Rng;
use puzzle_core::cube::{Input, Metric, Options, Solver};

use crate::sticker_cube::{Effect, StickerCube};

const GENERATORS: [&str; 12] = ["U", "R", "F", "D", "L", "B", "U", "R", "M", "E", "Rw", "Fw"];
const POWERS: [&str; 3] = ["", "2", "'"];

struct Task {
    /// Each with its cost in tenths.
    moves: Vec<(String, u32)>,
    options: Options,
    start: StickerCube,
    mask: Option<StickerCube>,
    auf: bool,
}

impl Task {
    fn random(rng: &mut Rng) -> Self {
        let mut generators: Vec<_> = (0..3).map(|_| GENERATORS[rng.below(12)]).collect();
        generators.sort_unstable();
        generators.dedup();
        let has_costs = rng.below(2) == 0;
        let words = generators.iter().flat_map(|it| POWERS.map(|power| format!("{it}{power}")));
        let moves: Vec<_> = words
            .map(|word| (word, if has_costs { [10, 11, 13, 16, 23][rng.below(5)] } else { 10 }))
            .collect();
        let mut options = Options::new().metric(Metric::Stm).optimal(true);
        options = options.moves(generators.join(" ").parse().unwrap());
        if has_costs {
            let named =
                moves.iter().map(|(word, cost)| format!("{word}={}", f64::from(*cost) / 10.0));
            options = options.costs(named.collect::<Vec<_>>().join(" ").parse().unwrap());
        }

        let walk = (0..4).map(|_| &*moves[rng.below(moves.len())].0).collect::<Vec<_>>().join(" ");
        let (start, mask) = if rng.below(2) == 0 {
            (StickerCube::solved().after(&walk).as_held(), None)
        } else {
            let start =
                StickerCube::solved().after("R U2 F' L D B2").after(GENERATORS[rng.below(12)]);
            let shown = 1 + rng.below(8);
            let hide = |colour| if rng.below(8) < shown { colour } else { b'?' };
            (start, Some(StickerCube(start.after(&walk).0.map(hide))))
        };
        let auf = rng.below(2) == 0;
        let options =
            mask.iter().fold(options.auf(auf), |it, mask| it.mask(mask.text().parse().unwrap()));
        Self { moves, options, start, mask, auf }
    }

    fn is_met(&self, cube: StickerCube) -> bool {
        match self.mask {
            Some(mask) => cube.shows(mask),
            None => cube.is_solved(),
        }
    }

    fn least_cost(&self) -> u32 {
        let effects: Vec<_> =
            self.moves.iter().map(|(word, cost)| (Effect::of(word), *cost)).collect();
        let top = Effect::of("U");
        let turned = |cube| {
            std::iter::successors(Some(cube), |it: &StickerCube| Some(it.then(&top)))
                .take(if self.auf { 4 } else { 1 })
        };
        let mut queue: BinaryHeap<_> = turned(self.start).map(|it| Reverse((0, it))).collect();
        let mut done = HashSet::new();
        loop {
            let Reverse((cost, cube)) = queue.pop().unwrap();
            if turned(cube).any(|it| self.is_met(it)) {
                return cost;
            } else if done.insert(cube) {
                queue
                    .extend(effects.iter().map(|(it, step)| Reverse((cost + step, cube.then(it)))));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn the_proved_cost_is_the_least(seed: u64) {
        let task = Task::random(&mut Rng::from_seed(seed));
        let cube: Input = task.start.text().parse().unwrap();
        let solution = Solver::new().solve(cube, &task.options).unwrap();
        prop_assert!(task.is_met(task.start.after(&solution.to_string())), "{solution}");
        prop_assert!(solution.is_optimal());

        let words: Vec<_> = solution.moves().iter().map(ToString::to_string).collect();
        let [before, after] = solution.auf().map(|it| usize::from(it.is_some()));
        let cost_of = |word: &String| task.moves.iter().find(|it| it.0 == *word).unwrap().1;
        let cost: u32 = words[before..words.len() - after].iter().map(cost_of).sum();
        prop_assert_eq!(cost, task.least_cost(), "{}", solution);
        let reported = solution.cost().unwrap_or(solution.length() as f64);
        prop_assert!((reported * 10.0 - f64::from(cost)).abs() < 1e-9);
    }
}
