//! A coloured cube in the hand, and what both methods must do with it.

use proptest::prelude::*;
use puzzle_core::Rng;
use puzzle_core::cube::goals::{Goal, PieceSet};
use puzzle_core::cube::layers::Step;
use puzzle_core::cube::{
    self, Colour, Cube, Face, Grip, Input, Method, Moves, Options, Scheme, Solution,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HeldCube {
    pub(crate) cube: Cube,
    pub(crate) scheme: Scheme,
}

impl HeldCube {
    pub(crate) fn scrambled(scramble: &str) -> Self {
        Self::from(Cube::SOLVED).apply(&scramble.parse().unwrap())
    }

    pub(crate) fn regrip(self, grip: Grip) -> Self {
        Self { cube: self.cube.regrip(grip), scheme: self.scheme.regrip(grip) }
    }

    pub(crate) fn apply(self, moves: &Moves) -> Self {
        Self { cube: self.cube.apply(moves), scheme: self.scheme.regrip(moves.grip()) }
    }

    /// As it is typed in colour letters.
    pub(crate) fn input(self) -> Input {
        Input::from_stickers(&self.cube.stickers().with_key(self.scheme.key())).unwrap()
    }

    pub(crate) fn solve(self, method: Method) -> Solution {
        cube::solve(self.input(), &Options::new().method(method)).unwrap()
    }

    pub(crate) fn colour(self, face: Face) -> Colour {
        self.scheme.colour(face)
    }

    /// Whether the piece with these colours is solved.
    fn has_placed(self, colours: &[Colour]) -> bool {
        let faces = Face::ALL.into_iter().filter(|&face| colours.contains(&self.colour(face)));
        let name: String = faces.map(Face::letter).collect();
        PieceSet::solved_in(self.cube).contains(name.parse().unwrap())
    }
}

impl From<Cube> for HeldCube {
    fn from(cube: Cube) -> Self {
        Self { cube, scheme: Scheme::WHITE_GREEN }
    }
}

/// Cubes whose `pieces` are scrambled, in any grip, with white opposite yellow or opposite blue.
pub(crate) fn held_cubes(pieces: PieceSet) -> impl Strategy<Value = HeldCube> {
    let schemes = vec![Scheme::WHITE_GREEN, Scheme::WHITE_RED, "WRGBOY".parse().unwrap()];
    let grips: Vec<_> = Grip::all().collect();
    (any::<u64>(), prop::sample::select(schemes), prop::sample::select(grips)).prop_map(
        move |(seed, scheme, grip)| {
            HeldCube { cube: pieces.random_cube(&mut Rng::from_seed(seed)), scheme }.regrip(grip)
        },
    )
}

/// The first of the random cubes that the figures in the docs are for.
pub(crate) fn random_cubes(count: usize) -> Vec<HeldCube> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/cubes-random.txt");
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().take(count).map(|line| Cube::from_stickers(line).unwrap().into()).collect()
}

pub(crate) fn mean_length(cubes: usize, options: &Options) -> f64 {
    let length = |held: HeldCube| cube::solve(held.input(), options).unwrap().length();
    random_cubes(cubes).into_iter().map(length).sum::<usize>() as f64 / cubes as f64
}

pub(crate) fn steps(solution: &Solution) -> impl Iterator<Item = &Step> {
    solution.stages().iter().flat_map(cube::layers::Stage::steps)
}

pub(crate) fn solved(pieces: PieceSet) -> impl Fn(Cube) -> bool {
    move |cube| Goal::pieces(pieces, PieceSet::NONE).is_met(cube)
}

/// The colours of each piece that `text` names, as in "the white, red and green corner".
fn named_pieces(text: &str) -> Vec<Vec<Colour>> {
    let words: Vec<_> =
        text.split([' ', ',', '.']).filter(|it| !["", "and"].contains(it)).collect();
    let pieces = words.iter().enumerate().filter(|(_, word)| ["edge", "corner"].contains(word));
    let colours = |(at, _): (usize, _)| -> Vec<Colour> {
        words[..at].iter().rev().map_while(|word| word.parse().ok()).collect()
    };
    pieces.map(colours).filter(|colours| colours.len() > 1).collect()
}

/// The name of a stage, and whether a cube with its cross on the bottom has got through it.
pub(crate) type StageGoal<'a> = (&'a str, &'a dyn Fn(Cube) -> bool);

/// Follows `solution` step by step. It gives how many pieces the steps named.
pub(crate) fn follow(start: HeldCube, solution: &Solution, goals: &[StageGoal]) -> usize {
    let end = start.apply(&solution.moves());
    assert!(end.cube.is_solved() && start.cube.apply(solution).is_solved());
    assert_eq!(steps(solution).flat_map(Step::moves).collect::<Moves>(), solution.moves());
    assert_eq!(steps(solution).flat_map(Step::turns).collect::<Vec<_>>(), solution.turns());
    assert_eq!(solution.stages().len(), goals.len());

    let (mut held, mut named) = (start, 0);
    for (number, stage) in solution.stages().iter().enumerate() {
        assert_eq!(stage.name(), goals[number].0);
        for step in stage.steps() {
            let before = held;
            held = held.apply(step.moves());
            assert_eq!(held.colour(Face::D), end.colour(Face::D));
            named += check_words(step, before, held);
        }
        let is_upright = |it: &HeldCube| it.colour(Face::D) == end.colour(Face::D);
        let upright = Grip::all().map(|grip| held.regrip(grip)).find(is_upright).unwrap();
        for (name, is_met) in &goals[..=number] {
            assert!(is_met(upright.cube), "{name} after {}", stage.name());
        }
    }
    named
}

fn check_words(step: &Step, before: HeldCube, after: HeldCube) -> usize {
    let text = format!("{} {}", step.look(), step.why());
    assert!(!step.moves().is_empty() && step.look().ends_with('.') && step.why().ends_with('.'));
    assert!(!text.contains(['{', '}']) && !text.contains("  "), "{text}");
    for (face, place) in [(Face::F, "in front"), (Face::R, "on the right")] {
        let is_said = |colour: &&Colour| text.contains(&format!("{colour} centre {place}"));
        assert!(Colour::ALL.iter().filter(is_said).all(|&it| it == after.colour(face)), "{text}");
    }
    let pieces = named_pieces(step.look());
    assert!(pieces.iter().all(|piece| after.has_placed(piece)), "{text}");
    assert!(pieces.is_empty() || pieces.iter().any(|piece| !before.has_placed(piece)), "{text}");
    pieces.len()
}
