//! One depth of iterative-deepening search over the optimal table.

use core::iter;

use puzzle_base::Tasks;
use puzzle_cube_algebra::bit_set::set_bits;

use super::batched_search::{OptimalBatch, OptimalSearch};
use crate::model::{AxisTurn, Cubies, Symmetry};
use crate::solvers::search::lengths::Lengths;
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::{Kernel, with_kernel};
use crate::solvers::tables::optimal::{Key, OptimalTable};

/// The deepest iteration. Six faces solve every cube in this many quarter turns.
pub(crate) const MAX_LENGTH: usize = 26;

/// An iteration that is no deeper than this past the table is over before a thread could start.
const SINGLE_THREAD_MOVES: usize = 3;

/// Finds every wanted solution of exactly `depth` moves. There must be no shorter one.
pub(crate) fn find_all(
    shared: &SharedSearch<'_>,
    table: &OptimalTable<'_>,
    cubies: &Cubies,
    depth: usize,
) -> WorkResult {
    let result = with_kernel!(shared.meter.budget().cpu(), |kernel| {
        if depth <= table.layout.depth(Key::Coset) + SINGLE_THREAD_MOVES {
            run(kernel, shared, table, cubies, depth, iter::once(None))
        } else {
            let symmetries = own_symmetries(shared, cubies);
            let tasks = Tasks::new(AxisTurn::COUNT.pow(2));
            shared.on_each_thread(&|| {
                let openings = iter::from_fn(|| tasks.take())
                    .map(|task| [task / AxisTurn::COUNT, task % AxisTurn::COUNT])
                    .map(|runs| runs.map(AxisTurn::from_index))
                    .filter(|runs| runs[0].axis() != runs[1].axis())
                    .filter(|&runs| is_first_image(runs, symmetries));
                run(kernel, shared, table, cubies, depth, openings.map(Some))
            })
        }
    });
    result.or_else(|end| if end == EarlyExit::NothingWanted { Ok(()) } else { Err(end) })
}

/// Searches on this thread after each of `openings`, which is two runs of turns or none.
#[inline(never)]
fn run<K: Kernel>(
    kernel: K,
    shared: &SharedSearch<'_>,
    table: &OptimalTable<'_>,
    cubies: &Cubies,
    depth: usize,
    openings: impl Iterator<Item = Option<[AxisTurn; 2]>>,
) -> WorkResult {
    let mut batches = [OptimalBatch::new(kernel); MAX_LENGTH];
    let mut search = OptimalSearch::new(kernel, shared, table, depth);
    for opening in openings {
        let turns = opening.into_iter().flatten().flat_map(AxisTurn::turns);
        search.start_task(cubies, turns, &mut batches)?;
    }
    search.flush(&mut batches[..depth])
}

/// The fewest moves that the entries of `cubies` and of its inverse allow.
pub(crate) fn lower_bound(table: &OptimalTable<'_>, cubies: &Cubies) -> usize {
    let reads = [(Key::Coset, *cubies), (Key::Coset, cubies.inverse()), (Key::Position, *cubies)];
    let entries = reads.map(|(key, state)| (table.layout.depth(key), table.entry(key, &state)));
    let allows = |moves: usize| {
        entries.iter().all(|&(depth, entry)| moves > depth || entry.is_within(table.masks(moves)))
    };
    let mut moves = Lengths::new(table.layout.metric, cubies).at_least(0);
    while !allows(moves) {
        moves += table.layout.half_turn();
    }
    moves
}

/// The symmetries that map every wanted solution to another, as a set. It is empty if several
/// solutions are wanted.
fn own_symmetries(shared: &SharedSearch<'_>, cubies: &Cubies) -> u64 {
    if !shared.wants_one() {
        return 0;
    }
    let keeps = |by: &Symmetry| {
        by.cubies(cubies) == *cubies
            && shared.request.constraints.without.is_none_or(|face| by.face(face) == face)
    };
    Symmetry::all().skip(1).filter(keeps).fold(0, |set, by| set | 1 << by.index())
}

/// Whether none of `symmetries` maps `opening` to one that is searched earlier.
fn is_first_image(opening: [AxisTurn; 2], symmetries: u64) -> bool {
    set_bits(symmetries)
        .map(Symmetry::from_index)
        .all(|by| opening <= opening.map(|run| run.map(|turn| by.turn(turn))))
}
