//! Lists the ways into the subgroup that have one length, and tries phase 2 after each.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::{Amount, AxisTurn, Cubies, Face, Turn};

use super::phase1_node::Phase1Node;
use super::phase2;
use crate::path::Path;
use crate::search::{Flow, Search};

/// The fewest turns that leave the subgroup and come back.
pub(super) const SHORTEST_RETURN: usize = 5;
/// The turns that may follow most turns.
const CHILDREN: u32 = 15;
/// The work of one turn of a whole state, and of finding the coordinates of one, in nodes.
const TURN_NODES: u32 = 3;
const ROOT_NODES: u32 = 8;

pub(super) struct Phase1Search<'s, 'a> {
    search: &'s mut Search<'a>,
    /// Turns that go before the scramble, from the nearest to it. Reversed, they end the solution.
    premoves: Path,
    /// The longest phase 2 to try.
    phase2_cap: usize,
}

impl<'s, 'a> Phase1Search<'s, 'a> {
    pub(super) fn new(search: &'s mut Search<'a>, phase2_cap: usize) -> Self {
        Self { search, premoves: Path::EMPTY, phase2_cap }
    }

    /// Tries each way to put `premoves` more turns before `cubies`, and `length` after it.
    pub(super) fn run(&mut self, cubies: &Cubies, premoves: usize, length: usize) -> Flow {
        self.search.spend(ROOT_NODES)?;
        if premoves == 0 {
            let root = Phase1Node::new(cubies);
            let is_near = root.may_be_within(length);
            return if is_near { self.descend(cubies, root, length) } else { Ok(()) };
        }
        let faces = self.premoves.followers().intersection(self.search.faces);
        for &face in Face::ALL.iter().filter(|&&face| faces.contains(face)) {
            for turn in Amount::ALL.map(|amount| Turn::new(face, amount)) {
                // The pre-move next to phase 2 must be no turn of phase 2. A counterclockwise one
                // has the same phase 1 as its inverse, so `finish` tries it.
                if premoves > 1 || (turn.amount == Amount::Clockwise && !is_phase2_turn(turn)) {
                    self.premoves.push(turn);
                    self.run(&Cubies::of(turn).then(cubies), premoves - 1, length)?;
                    self.premoves.pop();
                }
            }
        }
        Ok(())
    }

    /// Tries the sequences of `left` turns from `node`, to which the path leads from `root`.
    fn descend(&mut self, root: &Cubies, node: Phase1Node, left: usize) -> Flow {
        if left == 0 {
            return self.finish(root);
        }
        if left < SHORTEST_RETURN && node.is_in_subgroup() {
            return Ok(());
        }
        self.search.spend(CHILDREN)?;
        for column in set_bits(node.columns_within(self.search.next_faces(), left - 1).into()) {
            self.search.path.push(node.turn(column));
            self.descend(root, node.child(column), left - 1)?;
            self.search.path.pop();
        }
        Ok(())
    }

    /// Tries phase 2 after the path.
    #[inline(never)]
    fn finish(&mut self, root: &Cubies) -> Flow {
        let path = &self.search.path;
        // A shorter phase 1 has led to the same solutions.
        if path.turns().last().is_some_and(|&last| is_phase2_turn(last)) {
            return Ok(());
        }
        let cubies = path.replay(0, root);
        self.search.spend(TURN_NODES * path.len() as u32)?;
        phase2::solve(self.search, &cubies, self.premoves.turns(), self.phase2_cap)?;
        let Some(&inner) = self.premoves.turns().last() else { return Ok(()) };
        let other = Cubies::of(Turn::new(inner.face, Amount::Half)).then(&cubies);
        self.replace_inner_premove(inner.inverse());
        phase2::solve(self.search, &other, self.premoves.turns(), self.phase2_cap)?;
        self.replace_inner_premove(inner);
        Ok(())
    }

    fn replace_inner_premove(&mut self, turn: Turn) {
        self.premoves.pop();
        self.premoves.push(turn);
    }
}

fn is_phase2_turn(turn: Turn) -> bool {
    AxisTurn::from(turn).is_phase2_turn()
}
