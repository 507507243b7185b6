//! Random small puzzles, goals and costs, against a plain Dijkstra search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use proptest::prelude::*;
use puzzle_base::{Budget, Halt, Rng, Workers};
use puzzle_search::{
    Effort, Ending, Layout, Memory, MoveList, Orbit, Pattern, Permutation, Query, Solver,
    count_states,
};

struct Puzzle {
    orbits: Vec<Orbit>,
    layout: Layout,
    moves: Vec<(Permutation, u32)>,
}

impl Puzzle {
    /// One with at most about 50,000 states.
    fn random(rng: &mut Rng) -> Self {
        let shapes: [&[(usize, usize)]; 8] = [
            &[(7, 1)],
            &[(5, 3)],
            &[(4, 4)],
            &[(3, 6)],
            &[(4, 2), (3, 2)],
            &[(5, 1), (3, 3)],
            &[(1, 3), (4, 1), (3, 4)],
            &[(2, 2), (2, 3), (4, 1), (1, 1)],
        ];
        let orbit = |&(pieces, orientations)| Orbit { pieces, orientations };
        let orbits: Vec<_> = shapes[rng.below(shapes.len())].iter().map(orbit).collect();
        let mut puzzle = Self { layout: Layout::new(&orbits).unwrap(), orbits, moves: Vec::new() };
        let costs: &[u32] =
            [&[1][..], &[1, 2], &[5, 8], &[3, 10, 47], &[100, 163, 990]][rng.below(5)];
        for _ in 0..=rng.below(4) {
            let generator = puzzle.random_permutation(rng, 3);
            let powers: Vec<_> = (1..10_000)
                .map(|times| generator.power(times))
                .take_while(|it| !it.is_identity())
                .collect();
            let has_all_powers = rng.below(2) == 0 && powers.len() < 8;
            for (index, power) in powers.iter().enumerate() {
                if has_all_powers || index == 0 || index + 1 == powers.len() {
                    puzzle.moves.push((power.clone(), costs[rng.below(costs.len())]));
                }
            }
        }
        puzzle
    }

    /// The first place and the shape of the orbit of each place.
    fn places(&self) -> Vec<(usize, Orbit)> {
        let mut places = Vec::new();
        for &orbit in &self.orbits {
            places.extend(vec![(places.len(), orbit); orbit.pieces]);
        }
        places
    }

    fn random_permutation(&self, rng: &mut Rng, changes: usize) -> Permutation {
        let places = self.places();
        let mut sources: Vec<_> = (0..places.len()).map(|place| (place, 0)).collect();
        for _ in 0..=rng.below(changes) {
            let place = rng.below(places.len());
            let (first, orbit) = places[place];
            sources[place].1 += rng.below(orbit.orientations) * rng.below(2);
            sources.swap(place, first + rng.below(orbit.pieces));
        }
        self.layout.permutation(|place| sources[place]).unwrap()
    }

    /// The solved state with some pieces identical and some twists ignored.
    fn random_solved(&self, rng: &mut Rng) -> Pattern {
        let places = self.places();
        let kinds = [2, 3, 100][rng.below(3)];
        let labels: Vec<_> = places.iter().map(|_| rng.below(kinds)).collect();
        let moduli: Vec<_> = (0..kinds).map(|_| [12, 12, 12, 1, 2][rng.below(5)]).collect();
        self.layout.pattern(|piece, place, orientation| {
            let modulus = moduli[labels[piece]];
            let modulus =
                if places[piece].1.orientations.is_multiple_of(modulus) { modulus } else { 12 };
            labels[piece] == labels[place] && orientation % modulus == 0
        })
    }

    /// That, the same after some moves, or any points at all.
    fn random_pattern(&self, rng: &mut Rng) -> Pattern {
        let target = self.random_permutation(rng, 4);
        match rng.below(3) {
            0 => self.random_solved(rng),
            1 => {
                let ignored: Vec<_> = self.places().iter().map(|_| rng.below(4) == 0).collect();
                self.layout.pattern(|piece, place, orientation| {
                    ignored[piece]
                        || self.layout.destination(&target, piece) == (place, orientation)
                })
            }
            _ => self.layout.pattern(|piece, place, orientation| {
                rng.below(3) == 0 || self.layout.destination(&target, piece) == (place, orientation)
            }),
        }
    }

    fn list(&self) -> MoveList {
        MoveList::new(&self.layout, self.moves.clone()).unwrap()
    }

    fn random_start(&self, rng: &mut Rng) -> Permutation {
        let first = if rng.below(3) == 0 {
            self.random_permutation(rng, 3)
        } else {
            self.layout.identity()
        };
        let walk: Vec<_> = (0..rng.below(30).min(30 * self.moves.len()))
            .map(|_| rng.below(self.moves.len()))
            .collect();
        self.list().apply(&first, &walk)
    }

    fn is_met(goal: &[Pattern], state: &Permutation) -> bool {
        goal.iter().any(|pattern| pattern.is_met(state))
    }

    fn dijkstra(&self, starts: &[Permutation], goal: &[Pattern]) -> Option<u64> {
        let mut open: BinaryHeap<_> =
            starts.iter().map(|start| Reverse((0, start.clone()))).collect();
        let mut closed = HashSet::new();
        while let Some(Reverse((cost, state))) = open.pop() {
            if Self::is_met(goal, &state) {
                return Some(cost);
            } else if closed.insert(state.clone()) {
                let next = self
                    .moves
                    .iter()
                    .map(|(step, more)| (cost + u64::from(*more), state.then(step)));
                open.extend(next.filter(|(_, state)| !closed.contains(state)).map(Reverse));
            }
        }
        None
    }
}

struct TwoThreads;

impl Workers for TwoThreads {
    fn count(&self) -> usize {
        2
    }

    fn run(&self, job: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            scope.spawn(job);
            job();
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn costs_and_bounds_agree_with_dijkstra(seed: u64) {
        let rng = &mut Rng::from_seed(seed);
        let puzzle = Puzzle::random(rng);
        let goal: Vec<_> = (0..=rng.below(2)).map(|_| puzzle.random_pattern(rng)).collect();
        let memory = Memory { bytes: [0, 1 << 20, 1 << 26][rng.below(3)], ..Memory::default() };
        let solver = Solver::new(puzzle.list(), goal.clone(), memory);
        for _ in 0..3 {
            let starts: Vec<_> = (0..=rng.below(2)).map(|_| puzzle.random_start(rng)).collect();
            let effort = [Effort::Exact, Effort::Optimal, Effort::Short(0)][rng.below(3)];
            let query = Query { count: 1 + rng.below(3), effort, ..Query::default() };
            let nodes = [0, 3_000_000][rng.below(4).min(1)];
            let found = solver.solve(&starts, &query, Budget::new().nodes(nodes));
            let cheapest = puzzle.dijkstra(&starts, &goal);
            for solution in &found.solutions {
                let end = solver.moves().apply(&starts[solution.start], &solution.moves);
                prop_assert!(Puzzle::is_met(&goal, &end));
                prop_assert_eq!(solution.cost, solver.moves().total_cost(&solution.moves));
            }
            prop_assert!(found.solutions.is_sorted_by(|a, b| (a.cost, &a.moves) < (b.cost, &b.moves)));
            prop_assert!(found.lower_bound <= cheapest.unwrap_or(u64::MAX));
            let best = found.solutions.first().map(|solution| solution.cost);
            match found.ending {
                Ending::Complete => prop_assert_eq!((best, Some(found.lower_bound)), (cheapest, cheapest)),
                Ending::Unreachable => prop_assert_eq!(cheapest, None),
                Ending::Halted(halt) => {
                    prop_assert_eq!(halt, Halt::OutOfBudget);
                    prop_assert!(cheapest.is_some() || nodes == 0);
                    prop_assert!(effort == Effort::Exact || best.is_some() == cheapest.is_some());
                }
            }
        }
    }

    #[test]
    fn counts_agree_with_breadth_first_search(seed: u64) {
        let rng = &mut Rng::from_seed(seed);
        let puzzle = Puzzle::random(rng);
        let solved = puzzle.random_solved(rng);
        // Each state that looks different stands for as many permutations as the solved one does.
        let mut alike = Vec::new();
        let mut group = HashSet::from([puzzle.layout.identity()]);
        let mut frontier = vec![puzzle.layout.identity()];
        while let Some(state) = frontier.pop() {
            alike.extend(solved.is_met(&state).then(|| state.clone()));
            let next = puzzle.moves.iter().map(|(step, _)| state.then(step));
            frontier.extend(next.filter(|state| group.insert(state.clone())));
        }
        let (mut expected, mut seen) = (Vec::new(), alike.iter().cloned().collect::<HashSet<_>>());
        let mut layer = alike.clone();
        while !layer.is_empty() {
            expected.push((layer.len() / alike.len()) as u64);
            let next = layer.iter().flat_map(|state| puzzle.moves.iter().map(|(step, _)| state.then(step)));
            layer = next.filter(|state| seen.insert(state.clone())).collect();
        }
        for bytes in [1 << 26, 3000] {
            let memory = Memory { bytes, ..Memory::default() };
            let found = count_states(&puzzle.list(), solved.clone(), memory, Budget::new());
            prop_assert!(expected.starts_with(&found.counts));
            prop_assert!(found.is_complete || bytes == 3000);
            prop_assert!(!found.is_complete || found.counts == expected);
        }
    }
}

/// Pancakes: move `k` reverses the first `k + 2`.
fn pancakes(count: usize) -> Solver {
    let layout = Layout::new(&[Orbit { pieces: count, orientations: 1 }]).unwrap();
    let flip = |top: usize| {
        layout.permutation(|place| (if place < top { top - 1 - place } else { place }, 0))
    };
    let moves = MoveList::new(&layout, (2..=count).map(|top| (flip(top).unwrap(), 1)).collect());
    Solver::new(
        moves.unwrap(),
        vec![layout.pattern(|piece, place, _| piece == place)],
        Memory::default(),
    )
}

#[test]
fn threads_and_earlier_searches_do_not_change_the_solutions() {
    let (shared, rng) = (pancakes(13), &mut Rng::from_seed(1));
    let query = Query { count: 30, ..Query::default() };
    for _ in 0..3 {
        let start = [shared.random_state(rng, Budget::new()).unwrap()];
        let alone = pancakes(13).solve(&start, &query, Budget::new());
        assert_eq!(alone.solutions.len(), 30);
        assert_eq!(shared.solve(&start, &query, Budget::new().workers(&TwoThreads)), alone);
        let few_nodes = Budget::new().nodes(300_000);
        assert_eq!(
            shared.solve(&start, &query, few_nodes),
            pancakes(13).solve(&start, &query, few_nodes)
        );
    }
}

#[test]
fn a_puzzle_too_large_for_a_proof_gets_a_quick_solution() {
    for count in [22, 60] {
        let solver = pancakes(count);
        let start = [solver.random_state(&mut Rng::from_seed(2), Budget::new()).unwrap()];
        let query = Query { effort: Effort::Quick, ..Query::default() };
        let found = solver.solve(&start, &query, Budget::new());
        assert!(solver.moves().apply(&start[0], &found.solutions[0].moves).is_identity());
        assert!(found.lower_bound < found.solutions[0].cost);
    }
}

#[test]
fn random_states_are_uniform() {
    let (solver, rng) = (pancakes(4), &mut Rng::from_seed(3));
    let mut counts = HashMap::<_, f64>::new();
    for _ in 0..24_000 {
        *counts.entry(solver.random_state(rng, Budget::new()).unwrap()).or_default() += 1.0;
    }
    assert_eq!(counts.len(), 24);
    // Exceeded once in 1,000 with 23 degrees of freedom.
    assert!(counts.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum::<f64>() < 49.7);
}
