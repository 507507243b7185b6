//! Solves a cube within the subgroup.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::{Cubies, Turn};

use super::phase2_node::Phase2Node;
use crate::search::{EarlyExit, Flow, Search};

/// The turns that may follow a turn, on average.
const CHILDREN: u32 = 7;
/// The work of finding the coordinates of a root, in nodes.
const ROOT_NODES: u32 = 16;

/// Looks for at most `cap` turns that solve `cubies`. They go between the path and the `premoves`.
pub(super) fn solve(
    search: &mut Search<'_>,
    cubies: &Cubies,
    premoves: &[Turn],
    cap: usize,
) -> Flow {
    search.spend(ROOT_NODES)?;
    let root = Phase2Node::new(cubies);
    // Nearly every search fails, so it starts with the greatest length, and shortens what it finds.
    for length in (0..=cap).rev() {
        if search.wants(length + premoves.len())
            && !(root.may_be_within(length) && descend(search, root, length, premoves)?)
        {
            break;
        }
    }
    search.check_best()
}

/// Looks for a solution of `node` of at most `left` turns, and says whether it found one.
fn descend(
    search: &mut Search<'_>,
    node: Phase2Node,
    left: usize,
    premoves: &[Turn],
) -> Result<bool, EarlyExit> {
    if node.is_solved() {
        search.accept(premoves);
        return Ok(true);
    }
    if left == 0 || !node.inverse_may_be_within(left) {
        return Ok(false);
    }
    search.spend(CHILDREN)?;
    for column in set_bits(node.columns_within(search.next_faces(), left - 1).into()) {
        search.path.push(node.turn(column));
        let is_found = descend(search, node.child(column), left - 1, premoves)?;
        search.path.pop();
        if is_found {
            return Ok(true);
        }
    }
    Ok(false)
}
