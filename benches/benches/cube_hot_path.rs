//! The pieces of a cube solve, on the vector path and on the portable one.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use puzzle_core::cube::search::Search;
use puzzle_core::cube::{Amount, Cube, Face, Turn};
use puzzle_core::{Budget, Rng, Simd, system};
use puzzle_cubes::search::internals;

const ITEMS: usize = 200;

fn hot_path(criterion: &mut Criterion) {
    let mut rng = Rng::from_seed(1);
    let cubes: Vec<_> = (0..ITEMS).map(|_| Cube::random(&mut rng)).collect();
    let turns: Vec<_> = (0..ITEMS).map(|_| Turn::ALL[rng.below(18)]).collect();
    let keeps_phase1 =
        |turn: &Turn| matches!(turn.face, Face::U | Face::D) || turn.amount == Amount::Half;
    let mut walk = std::iter::repeat_with(|| Turn::ALL[rng.below(18)]).filter(keeps_phase1);
    let oriented: Vec<_> = (0..ITEMS).map(|_| Cube::SOLVED.apply(walk.by_ref().take(12))).collect();
    for (name, simd) in [("vector", system::simd()), ("portable", Simd::PORTABLE)] {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(ITEMS as u64)).sample_size(10);
        group.bench_function("move", |b| {
            b.iter(|| internals::turn(&cubes[0], black_box(&turns), simd));
        });
        group.bench_function("coordinates", |b| {
            b.iter(|| internals::coordinates(black_box(&cubes), simd));
        });
        group.bench_function("look-up", |b| b.iter(|| internals::look_up(black_box(&cubes), simd)));
        group.bench_function("phase 1 to 10 moves", |b| {
            b.iter(|| cubes.iter().map(|cube| internals::phase1(cube, 10, simd)).sum::<u64>());
        });
        group.bench_function("phase 2 to 12 moves", |b| {
            b.iter(|| {
                assert!(oriented.iter().all(|cube| internals::phase2(cube, 12, simd).is_some()));
            });
        });
        group.bench_function("whole solve", |b| {
            let solve = |cube| Search::new().solve(cube, Budget::new().simd(simd)).unwrap();
            b.iter(|| assert!(cubes.iter().all(|cube| solve(cube).length() <= 20)));
        });
    }
}

criterion_group!(benches, hot_path);
criterion_main!(benches);
