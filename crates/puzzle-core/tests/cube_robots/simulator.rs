//! A robot that moves stickers in space. It reads the robot's JSON itself, and shares no table with
//! the solver.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::Hash;

use puzzle_core::cube::Moves;
use puzzle_core::cube::robot::{Plan, Robot};
use serde_json::Value;

use crate::geometric_cube;

pub type Stickers = Vec<char>;

pub struct Simulator {
    file: Value,
    /// For each action, the position that each sticker comes from.
    effects: Vec<Stickers>,
}

pub fn turned(stickers: &[char], moves: &str) -> Stickers {
    geometric_cube::turned(stickers, &moves.parse::<Moves>().unwrap())
}

pub fn is_solved(stickers: &[char]) -> bool {
    stickers.chunks(stickers.len() / 6).all(|face| face.iter().all(|&it| it == face[0]))
}

/// `stickers` held in each of the 24 ways.
pub fn held_any_way(stickers: &[char]) -> impl Iterator<Item = Stickers> {
    let tops = ["", "x", "x2", "x'", "z", "z'"].into_iter();
    tops.flat_map(move |top| {
        (0..4).map(move |spins| turned(stickers, &format!("{top} {}", "y ".repeat(spins))))
    })
}

impl Simulator {
    /// A simulator for cubes with this many stickers.
    pub fn new(robot: &Robot, stickers: usize) -> Self {
        let file: Value = serde_json::from_str(&robot.to_json()).unwrap();
        let positions: Stickers = (0..stickers as u8).map(char::from).collect();
        let actions = file["actions"].as_array().unwrap().iter();
        let effects = actions.map(|it| turned(&positions, it["moves"].as_str().unwrap())).collect();
        Self { file, effects }
    }

    /// The stickers after `plan`, which must be one that the robot can carry out in the time it says.
    pub fn replay(&self, plan: &Plan, start: &impl ToString) -> Stickers {
        let plan: Value = serde_json::from_str(&plan.to_json()).unwrap();
        let mut stickers: Stickers = start.to_string().chars().collect();
        let (mut state, mut seconds) = (&self.file["start"], 0.0);
        for step in plan["actions"].as_array().unwrap() {
            let mut allowed = self.actions(state, &stickers);
            let (action, after) = allowed.find(|(it, _)| it["name"] == step["name"]).unwrap();
            assert_eq!(step["moves"], action["moves"]);
            assert_eq!(step["seconds"].as_f64(), action["seconds"].as_f64());
            (state, stickers) = (&action["to"], after);
            seconds += action["seconds"].as_f64().unwrap();
        }
        assert!(self.is_end(state), "it stops in {state}");
        assert!((plan["seconds"].as_f64().unwrap() - seconds).abs() < 1e-6);
        stickers
    }

    /// The least seconds from `start` to an end where `is_done`, by Dijkstra's search.
    ///
    /// `advance` gives each progress that some stickers may have after another progress.
    pub fn least_seconds<P: Copy + Ord + Hash + Default>(
        &self,
        start: Stickers,
        advance: impl Fn(P, &Stickers) -> Vec<P>,
        is_done: impl Fn(P, &Stickers) -> bool,
    ) -> Option<f64> {
        let first = (0, self.file["start"].as_str().unwrap(), start, P::default());
        let (mut queue, mut seen) = (BinaryHeap::from([Reverse(first)]), HashSet::new());
        while let Some(Reverse((milliseconds, state, stickers, progress))) = queue.pop() {
            if self.is_end(&state.into()) && is_done(progress, &stickers) {
                return Some(f64::from(milliseconds) / 1000.0);
            } else if !seen.insert((state, stickers.clone(), progress)) {
                continue;
            }
            for (action, after) in self.actions(&state.into(), &stickers) {
                let total =
                    milliseconds + (action["seconds"].as_f64().unwrap() * 1000.0).round() as u32;
                let to = action["to"].as_str().unwrap();
                let onward = advance(progress, &after).into_iter();
                queue.extend(onward.map(|progress| Reverse((total, to, after.clone(), progress))));
            }
        }
        None
    }

    /// Each action from `state`, with the stickers after it.
    fn actions<'a>(
        &'a self,
        state: &Value,
        stickers: &[char],
    ) -> std::vec::IntoIter<(&'a Value, Stickers)> {
        let all = self.file["actions"].as_array().unwrap().iter().zip(&self.effects);
        let allowed = all.filter(|(action, _)| action["from"] == *state);
        let moved =
            |effect: &Stickers| effect.iter().map(|&from| stickers[from as usize]).collect();
        allowed.map(|(action, effect)| (action, moved(effect))).collect::<Vec<_>>().into_iter()
    }

    fn is_end(&self, state: &Value) -> bool {
        self.file["end"].as_array().is_none_or(|ends| ends.contains(state))
    }
}
