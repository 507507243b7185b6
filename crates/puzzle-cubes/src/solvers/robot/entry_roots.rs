//! Where the walk for entries starts, so that it makes only one of those that are images of each other.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::automaton::Automaton;
use super::walk::Node;
use crate::model::{AxisTurn, Cubies, Symmetry};
use crate::robots::{Rotation, step_image};
use crate::solvers::simd::Portable;

/// Entries are told apart from their images by this many of their last steps.
const DEPTH: usize = 3;

/// The entries of fewer than [`DEPTH`] steps, and those of that many. Of those that a symmetry or a
/// last half turn maps to each other, only the cheapest is there.
pub(super) fn entry_roots(backward: &Automaton) -> [Vec<Node<Cubies>>; 2] {
    let mut level = Vec::from([Node::root(Cubies::SOLVED, Rotation::NONE)]);
    let (mut short, mut seen) = (Vec::new(), BTreeSet::new());
    for length in 0..DEPTH {
        let children = level.iter().flat_map(|node| {
            backward.edges(node.position).iter().map(|edge| node.child(Portable, edge))
        });
        let outside = children.filter(|(step, _)| length > 0 || !step.is_phase2_turn());
        let mut next: Vec<_> = outside.map(|(_, node)| node).collect();
        next.sort_by_key(|node| node.cost);
        next.retain(|node| seen.insert(least_image(&node.path.steps())));
        short.append(&mut level);
        level = next;
    }
    [short, level]
}

/// What is left of `step` next to the subgroup, whose half turns may be added to it.
pub(super) fn without_half_turns(step: AxisTurn) -> Option<AxisTurn> {
    AxisTurn::new(step.axis(), step.quarters().map(|quarters| quarters % 2))
}

fn least_image(steps: &[AxisTurn]) -> Option<[Option<AxisTurn>; DEPTH]> {
    let image = |symmetry| {
        let mut image = core::array::from_fn(|at| Some(step_image(symmetry, *steps.get(at)?)));
        image[0] = image[0].and_then(without_half_turns);
        image
    };
    Symmetry::ud_preserving().map(image).min()
}
