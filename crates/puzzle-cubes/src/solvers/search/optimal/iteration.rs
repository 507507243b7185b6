//! One depth of iterative-deepening search over the optimal table, in the half-turn metric.

use puzzle_base::{Simd, Tasks};
use puzzle_cube_algebra::bit_set::set_bits;

use super::batched_search::{OptimalBatch, OptimalSearch};
use crate::model::{AxisTurn, Cubies, Symmetry};
use crate::solvers::search::limits::MAX_DEPTH;
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::{Kernel, with_kernel};
use crate::solvers::tables::optimal::OptimalTable;

/// Finds every wanted solution of exactly `depth` moves. There must be no shorter one, and `depth`
/// must be over 4, which is the most that a task's two opening runs take.
pub(crate) fn find_all(
    shared: &SharedSearch<'_>,
    table: &OptimalTable<'_>,
    cubies: &Cubies,
    depth: usize,
) -> WorkResult {
    let symmetries = own_symmetries(shared, cubies);
    let tasks = Tasks::new(AxisTurn::COUNT.pow(2));
    let result = shared.on_each_thread(&|| {
        with_kernel!(shared.meter.budget().cpu(), |kernel| {
            let mut batches = [OptimalBatch::new(kernel); MAX_DEPTH];
            let mut search = OptimalSearch::new(kernel, shared, table, depth);
            while let Some(task) = tasks.take() {
                let opening =
                    [task / AxisTurn::COUNT, task % AxisTurn::COUNT].map(AxisTurn::from_index);
                if opening[0].axis() != opening[1].axis() && is_first_image(opening, symmetries) {
                    search.start_task(cubies, opening, &mut batches)?;
                    shared.checkpoint();
                }
            }
            search.flush(&mut batches)
        })
    });
    result.or_else(|end| if end == EarlyExit::NothingWanted { Ok(()) } else { Err(end) })
}

/// The greatest bound along any axis, of `cubies` or of its inverse.
pub(crate) fn lower_bound(table: &OptimalTable<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    with_kernel!(simd, |kernel| kernel.enter(
        #[inline(always)]
        || {
            let mut greatest = 0;
            for side in [*cubies, cubies.inverse()] {
                let bounds = [0, 1, 2].map(|axis| {
                    let state = kernel.conjugate(kernel.load(&side), Symmetry::axis_to_ud(axis));
                    table.bound(table.locate(kernel, state, table.corner_class(kernel, state)), 0)
                });
                // Three equal bounds add one, since a solution's last move does not change the
                // bound along its own axis.
                let all_equal = bounds[0] > 0 && bounds == [bounds[0]; 3];
                greatest =
                    bounds.into_iter().fold(greatest, u8::max).max(bounds[0] + u8::from(all_equal));
            }
            greatest
        }
    ))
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
