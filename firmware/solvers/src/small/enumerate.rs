//! Lists the solutions of one phase, by iterative deepening.

use puzzle_cube_algebra::{Cubies, Face, Turn};

use super::lengths::Lengths;
use super::phases::Phase;
use crate::face_set::FaceSet;
use crate::search::{Flow, Search};

/// For each phase, about how many turns may follow a turn.
const CHILDREN: [u32; 4] = [15, 11, 8, 5];
/// For each phase, a bit for each turn that the next lacks: quarter turns of F and B, of R and L,
/// and of U and D. Three bits stand for a face.
const LAST_TURNS: [u32; 4] = [0o500_500, 0o050_050, 0o005_005, u32::MAX];
/// The work of one turn of a whole state, and of finding the coordinates of one, in nodes.
const TURN_NODES: u32 = 4;
const ROOT_NODES: u32 = 8;

/// What to do with each solution of a phase. It is given the state that the solution leads to.
pub(super) type Visitor<'v> = &'v dyn Fn(&mut Search<'_>, &Cubies) -> Flow;

/// Adds to the path each solution of phase `P` of `cubies`, by length, and visits it.
#[inline(never)]
pub(super) fn for_each_solution<P: Phase>(
    search: &mut Search<'_>,
    cubies: &Cubies,
    lengths: Lengths,
    visit: Visitor<'_>,
) -> Flow {
    search.spend(ROOT_NODES)?;
    let (node, root) = (P::of(cubies), Root { cubies, start: search.path.len(), visit });
    let mut length = lengths.least(search, P::INDEX);
    while lengths.allow(search, P::INDEX, length) {
        if node.may_be_within(length as u8) {
            descend(search, &root, node, length as u8)?;
        }
        length += 1;
    }
    Ok(())
}

/// Where a phase starts.
struct Root<'r> {
    cubies: &'r Cubies,
    /// The length of the path there.
    start: usize,
    visit: Visitor<'r>,
}

impl Root<'_> {
    // Not inlined, so that each level of the recursion needs no room for a state.
    #[inline(never)]
    fn finish(&self, search: &mut Search<'_>) -> Flow {
        search.spend(TURN_NODES * (search.path.len() - self.start) as u32)?;
        let cubies = search.path.replay(self.start, self.cubies);
        (self.visit)(search, &cubies)
    }
}

/// Tries the sequences of `left` turns from `node`. Its helpers are not inlined, which keeps the
/// frames of the recursion small.
fn descend<P: Phase>(search: &mut Search<'_>, root: &Root<'_>, node: P, left: u8) -> Flow {
    if left == 0 {
        return root.finish(search);
    }
    search.spend(CHILDREN[P::INDEX])?;
    let mut turns = turns_within(node, search.next_faces(), left - 1);
    while let Some(turn) = take_turn(&mut turns) {
        search.path.push(turn);
        descend(search, root, child(node, turn), left - 1)?;
        search.path.pop();
    }
    Ok(())
}

/// Removes one turn from a set that has a bit for each.
#[inline(never)]
fn take_turn(turns: &mut u32) -> Option<Turn> {
    let first = *Turn::ALL.get(turns.trailing_zeros() as usize)?;
    *turns &= *turns - 1;
    Some(first)
}

/// A bit for each turn of one of `faces` that may lead within `distance` of the end of the phase.
#[inline(never)]
fn turns_within<P: Phase>(node: P, faces: FaceSet, distance: u8) -> u32 {
    let mut turns = 0;
    for &face in Face::ALL.iter().filter(|&&face| faces.contains(face)) {
        let mut turned = node;
        for &amount in P::amounts(face) {
            turned = turned.turn(face);
            if turned.may_be_within(distance) {
                turns |= 1 << Turn::new(face, amount).index();
            }
        }
    }
    // Any other last turn belongs to the next phase.
    if distance == 0 { turns & LAST_TURNS[P::INDEX] } else { turns }
}

#[inline(never)]
fn child<P: Phase>(node: P, turn: Turn) -> P {
    let amounts = P::amounts(turn.face).iter().take_while(|&&amount| amount <= turn.amount);
    amounts.fold(node, |node, _| node.turn(turn.face))
}
