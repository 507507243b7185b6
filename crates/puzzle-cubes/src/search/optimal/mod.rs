//! One depth of iterative-deepening search over the optimal table, in the half-turn metric.
#![allow(clippy::large_stack_arrays, reason = "a search has no heap; it takes about 300 kB")]

mod walker;

use puzzle_base::{Simd, Tasks};

use super::hunt::{End, Flow, Hunt};
use crate::algebra::{AxisTurn, Cubies, Symmetry};
use crate::simd::{Kernel, with_kernel};
use crate::tables::optimal::OptimalTable;
use crate::tables::steps::members;
use walker::{Level, Walker};

/// Finds every wanted solution of exactly `depth` moves. There must be no shorter one, and `depth`
/// must be over 4, which is the most that a task's two opening runs take.
pub(super) fn exhaust(
    hunt: &Hunt<'_>,
    table: &OptimalTable<'_>,
    cubies: &Cubies,
    depth: usize,
) -> Flow {
    let symmetries = own_symmetries(hunt, cubies);
    let tasks = Tasks::new(AxisTurn::COUNT.pow(2));
    let flow = hunt.on_each_thread(&|| {
        with_kernel!(hunt.meter.budget().cpu(), |kernel| {
            let mut levels = [Level::new(kernel); super::two_phase::MOST_STEPS];
            let mut walker = Walker::new(kernel, hunt, table, depth);
            while let Some(task) = tasks.take() {
                let opening =
                    [task / AxisTurn::COUNT, task % AxisTurn::COUNT].map(AxisTurn::from_index);
                if opening[0].axis() != opening[1].axis() && is_first_image(opening, symmetries) {
                    walker.take_on(cubies, opening, &mut levels)?;
                    hunt.tick();
                }
            }
            walker.flush(&mut levels)
        })
    });
    flow.or_else(|end| if end == End::Enough { Ok(()) } else { Err(end) })
}

/// The greatest bound in any view of `cubies`.
pub(super) fn lower_bound(table: &OptimalTable<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    with_kernel!(simd, |kernel| kernel.enter(
        #[inline(always)]
        || {
            let mut greatest = 0;
            for side in [*cubies, cubies.inverse()] {
                let bounds = [0, 1, 2].map(|axis| {
                    let state = kernel.carried(kernel.load(&side), Symmetry::raising(axis));
                    table.bound(table.locate(kernel, state, table.corner_class(kernel, state)), 0)
                });
                // The last move of a solution leaves the bound of its own axis at 0.
                let all_equal = bounds[0] > 0 && bounds == [bounds[0]; 3];
                greatest =
                    bounds.into_iter().fold(greatest, u8::max).max(bounds[0] + u8::from(all_equal));
            }
            greatest
        }
    ))
}

/// The set of symmetries that turn a solution into another that is just as welcome.
fn own_symmetries(hunt: &Hunt<'_>, cubies: &Cubies) -> u64 {
    if !hunt.wants_one() {
        return 0;
    }
    let keeps = |by: &Symmetry| {
        by.cubies(cubies) == *cubies
            && hunt.search.constraints.without.is_none_or(|face| by.face(face) == face)
    };
    Symmetry::all().skip(1).filter(keeps).fold(0, |set, by| set | 1 << by.index())
}

fn is_first_image(opening: [AxisTurn; 2], symmetries: u64) -> bool {
    members(symmetries)
        .map(Symmetry::from_index)
        .all(|by| opening <= opening.map(|run| run.map(|turn| by.turn(turn))))
}
