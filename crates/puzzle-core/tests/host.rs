//! The solvers on hosts other than the operating system. These run with `std` and without it.
#![cfg(all(feature = "alloc", feature = "cube", feature = "reverse"))]

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use puzzle_core::cube::cache::{CacheError, TableBytes, TableStore};
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::search::Table;
use puzzle_core::cube::{Cube, Game, Method, Metric, Options, Scheme, Scrambler, Size, Solver};
use puzzle_core::reverse::{self, Stack};
use puzzle_core::save::Save;
use puzzle_core::{Budget, Control, Diagnostic, Host, HostError, Rng, Threads};

/// No host at all or, under `std`, one that has nothing.
fn bare() -> Control {
    struct Nothing;
    impl Host for Nothing {}

    if cfg!(feature = "std") { Control::new().host(Nothing) } else { Control::new() }
}

fn random_cube(seed: u64) -> Cube {
    Cube::random(&mut Rng::from_seed(seed))
}

#[test]
fn with_no_host_every_engine_solves() {
    let (solver, cube) = (Solver::new(), random_cube(1));
    let options = Options::new().control(bare());
    for options in [
        options.clone(),
        options.clone().metric(Metric::Qtm),
        options.clone().method(Method::Layers),
        options.clone().threads(Threads::new(4).unwrap()).count(3),
    ] {
        assert!(cube.apply(&solver.solve(cube, &options).unwrap()).is_solved(), "{options:?}");
    }
    let goal = "cross".parse().unwrap();
    assert!(
        solver
            .solve(cube, &options.clone().goal(goal))
            .is_ok_and(|it| goal.is_met(cube.apply(&it)))
    );
    let pocket = PocketCube::from(cube);
    assert!(pocket.apply(&solver.solve(pocket, &options).unwrap()).is_solved());
    assert_eq!(options.check(Size::Two).ok(), Some(()));
    let conflict = solver.solve(cube, &options.method(Method::Layers).optimal(true));
    assert_eq!(conflict.unwrap_err().kind(), "conflicting_options");

    let stack = Stack::random(30, &mut Rng::from_seed(1)).unwrap();
    let sorting = reverse::try_solve(&stack, &reverse::Options::new().control(bare())).unwrap();
    assert!(sorting.is_optimal() && stack.apply(sorting.flips()).unwrap().is_sorted());
    assert_eq!(reverse::compare_all(5, &bare()).unwrap()[3].1.worst(), 5);
}

#[test]
fn with_no_host_a_large_table_is_made_in_memory() {
    let (solver, options) = (Solver::new(), Options::new().optimal(true).memory(32 << 20));
    let cubes = || (0..20).map(random_cube);
    let sum = |options: Options| -> usize {
        solver.lower_bounds(cubes(), &options.control(bare())).unwrap().iter().sum()
    };
    assert!(sum(options) > sum(Options::new()));
}

#[test]
fn a_time_limit_with_no_clock_is_refused() {
    let timed = bare().time(Duration::from_secs(1000));
    let error = Solver::new().solve(random_cube(1), &Options::new().control(timed.clone()));
    let error = error.unwrap_err();
    assert_eq!(error.kind(), "no_clock");
    assert!(error.to_string().contains("needs a clock"));

    let stack = Stack::random(500, &mut Rng::from_seed(1)).unwrap();
    let options = reverse::Options::new().control(timed.clone());
    assert_eq!(reverse::try_solve(&stack, &options).unwrap_err(), HostError::NoClock);
    assert_eq!(reverse::compare_all(4, &timed).unwrap_err().kind(), "no_clock");
    assert!(stack.apply(reverse::solve(&stack, &options).flips()).unwrap().is_sorted());
}

#[test]
fn a_scramble_needs_a_seed_or_randomness() {
    struct Dice;
    impl Host for Dice {
        fn entropy(&self) -> Option<[u8; 32]> {
            Some([7; 32])
        }
    }

    let scrambler = Scrambler::new().control(bare());
    assert_eq!(scrambler.scramble().unwrap_err().kind(), "no_randomness");
    assert_eq!(scrambler.seed(1).scramble().unwrap().cube(), random_cube(1).into());
    let rolled = Scrambler::new().control(Control::new().host(Dice)).scramble().unwrap();
    assert_eq!(rolled.cube(), Cube::random(&mut Rng::from_entropy([7; 32])).into());
}

#[test]
fn a_save_is_text_with_no_files() {
    let text = Save::Cube(Game::new(random_cube(1), Scheme::WHITE_GREEN)).to_string();
    assert_eq!(text.parse::<Save>().unwrap().to_string(), text);
}

#[test]
fn time_is_read_from_the_hosts_clock() {
    /// Moves on an hour at each look.
    struct FastClock(Arc<AtomicU64>);
    impl Host for FastClock {
        fn now(&self) -> Option<Duration> {
            Some(Duration::from_secs(3600 * self.0.fetch_add(1, Relaxed)))
        }
    }

    let looks = Arc::new(AtomicU64::new(0));
    let options = Options::new().time(Duration::from_secs(100 * 3600));
    let cube = random_cube(2);
    let solution = Solver::new().solve(cube, &options.host(FastClock(looks.clone()))).unwrap();
    assert!(solution.was_cut_short() && cube.apply(&solution).is_solved());
    assert!((100..200).contains(&looks.load(Relaxed)), "{looks:?}");
}

#[test]
fn batches_run_on_the_hosts_threads() {
    #[derive(Clone, Default)]
    struct Scoped(Arc<Mutex<HashSet<ThreadId>>>);
    impl Host for Scoped {
        fn threads(&self, wanted: Option<Threads>) -> Threads {
            wanted.unwrap_or(Threads::new(3).unwrap())
        }

        fn run(&self, threads: Threads, job: &(dyn Fn() + Sync)) {
            thread::scope(|scope| {
                for _ in 1..threads.get() {
                    self.0.lock().unwrap().insert(scope.spawn(job).thread().id());
                }
                job();
            });
        }
    }

    let host = Scoped::default();
    let cubes: Vec<_> = (0..30).map(random_cube).collect();
    let solved = Solver::new().solve_many(cubes.clone(), &Options::new().host(host.clone()));
    assert_eq!(solved.len(), cubes.len());
    assert!(cubes.iter().zip(solved).all(|(cube, found)| cube.apply(&found.unwrap()).is_solved()));
    assert_eq!(host.0.lock().unwrap().len(), 2);

    let scrambles = |control| Scrambler::new().seed(1).control(control).scrambles(9).unwrap();
    assert_eq!(scrambles(Control::new().host(host.clone())), scrambles(bare()));
    assert_eq!(host.0.lock().unwrap().len(), 4);
}

#[test]
fn a_table_is_built_once_into_the_hosts_store() {
    #[derive(Clone, Default)]
    struct Storage {
        tables: Arc<Mutex<HashMap<Table, Vec<u8>>>>,
        loads: Arc<AtomicUsize>,
    }

    impl Host for Storage {
        fn table_store(&self) -> Option<Box<dyn TableStore>> {
            Some(Box::new(self.clone()))
        }
    }

    impl TableStore for Storage {
        fn has(&self, table: Table) -> bool {
            self.tables.lock().unwrap().contains_key(&table)
        }

        fn load(&self, table: Table, budget: Budget<'_>) -> Result<TableBytes, CacheError> {
            self.loads.fetch_add(1, Relaxed);
            if !self.has(table) {
                let bytes = self.make(table, budget)?.as_bytes().to_vec();
                self.tables.lock().unwrap().insert(table, bytes);
            }
            Ok(TableBytes::new(self.tables.lock().unwrap()[&table].clone()))
        }
    }

    let host = Storage::default();
    let options = Options::new().optimal(true).memory(32 << 20).host(host.clone());
    let solver = Solver::new();
    assert!(solver.solve(Cube::from_moves("R U F").unwrap(), &options).unwrap().is_optimal());
    assert_eq!(host.loads.load(Relaxed), 0, "an easy cube needs no table");

    let bounds = |solver: &Solver| solver.lower_bounds((0..20).map(random_cube), &options).unwrap();
    assert_eq!(bounds(&solver), bounds(&solver));
    assert_eq!(host.loads.load(Relaxed), 1);
    assert_eq!(bounds(&Solver::new()), bounds(&solver));
    assert_eq!(host.loads.load(Relaxed), 2);
    assert!(host.tables.lock().unwrap().keys().eq(&options.tables().unwrap()));
}
