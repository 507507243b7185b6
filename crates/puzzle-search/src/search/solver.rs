use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

use puzzle_base::{Budget, Halt, Meter, Rng};

use super::effort::Attempt;
use super::problem::Problem;
use super::query::{Found, Query};
use super::two_phase::TwoPhase;
use crate::lazy::Lazy;
use crate::model::{MoveList, Pattern, Permutation};
use crate::tables::Memory;

/// Finds solutions for some moves and a goal. Make it once, and share it between states and threads.
///
/// It starts with small tables. It builds larger ones during a search, when the nodes that are
/// spent and expected would repay them, and keeps them for later searches.
pub struct Solver {
    problem: Problem,
    memory: Memory,
    /// `None` if no subgroup suits.
    two_phase: Lazy<Option<Arc<TwoPhase>>>,
}

// A table is stored only once it is whole, so a panic leaves none half made.
impl UnwindSafe for Solver {}
impl RefUnwindSafe for Solver {}

impl Solver {
    /// The solver whose goal is to meet any pattern of `goal`.
    pub fn new(moves: MoveList, goal: Vec<Pattern>, memory: Memory) -> Self {
        // The two phases of a quick solution get the rest.
        let own = Memory { bytes: memory.bytes - memory.bytes / 8, ..memory };
        let memory = Memory { bytes: memory.bytes / 8, ..memory };
        Self { problem: Problem::new(moves, goal, own), memory, two_phase: Lazy::new() }
    }

    /// Its moves.
    pub fn moves(&self) -> &MoveList {
        &self.problem.moves
    }

    /// Whether `state` meets the goal.
    pub fn is_met(&self, state: &Permutation) -> bool {
        self.problem.is_met(state)
    }

    /// Builds now the smallest tables, which the first search would otherwise build.
    ///
    /// # Errors
    ///
    /// If the work is stopped.
    pub fn prepare(&self, budget: Budget) -> Result<(), Halt> {
        let meter = Meter::new(budget.unlimited());
        meter.check()?;
        self.problem.targets.iter().try_for_each(|it| it.smallest(self.moves(), &meter).map(drop))
    }

    /// The best ways to the goal from any of `starts`.
    ///
    /// If one meets the goal already, the only solution is the empty one.
    ///
    /// # Panics
    ///
    /// It may, if a start or a pattern is of another layout than the moves.
    pub fn solve(&self, starts: &[Permutation], query: &Query, budget: Budget) -> Found {
        Attempt { solver: self, problem: &self.problem, starts, query, budget }.run()
    }

    /// A uniformly random one of the permutations that the moves can make.
    ///
    /// # Errors
    ///
    /// If the work is stopped, or is out of budget because the puzzle is too large.
    pub fn random_state(&self, rng: &mut Rng, budget: Budget) -> Result<Permutation, Halt> {
        let Problem { moves, chains, .. } = &self.problem;
        let chain = chains.any(moves, &Meter::new(budget.unlimited()))?;
        Ok(chain.ok_or(Halt::OutOfBudget)?.random(rng))
    }

    /// The bytes that its tables take now.
    pub fn table_bytes(&self) -> u64 {
        let two_phase = self.two_phase.get().flatten();
        self.problem.table_bytes() + two_phase.map_or(0, |it| it.table_bytes())
    }

    pub(super) fn two_phase(&self, meter: &Meter) -> Result<Option<Arc<TwoPhase>>, Halt> {
        self.two_phase
            .get_or_make(|| Ok(TwoPhase::new(&self.problem, self.memory, meter)?.map(Arc::new)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("table_bytes", &self.table_bytes()).finish_non_exhaustive()
    }
}
