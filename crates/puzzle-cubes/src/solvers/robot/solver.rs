//! Finds a robot's plans.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use puzzle_base::{Budget, Halt, Meter};
use puzzle_search::Memory;

use super::automaton::Automaton;
use super::best::Best;
use super::exact::{ExactSearch, NODE_BYTES};
use super::reach::may_solve;
use super::search::Search;
use super::step_costs::StepCosts;
use super::tables::Tables;
use super::variant::Variant;
use crate::model::{AxisTurn, Cube, Size};
use crate::robots::{Machine, Pose, Transition, merged};
use crate::solvers::common::Constraints;
use crate::solvers::search;

/// The best of some short solutions is the answer for a budget that is too small to find another.
const SOLUTIONS_TO_RANK: usize = 32;
const NODES_TO_RANK: u64 = 1_000_000;

/// A plan, as the numbers of its actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The actions, in order.
    pub actions: Vec<usize>,
    /// It is proved that no plan is cheaper.
    pub is_optimal: bool,
    /// What ended the search, if it had more to try.
    pub halt: Option<Halt>,
}

impl Found {
    /// The outcome of a search that `halt` ended when its best plan was `known`.
    ///
    /// # Errors
    ///
    /// If it had none.
    pub fn so_far(known: Option<Vec<usize>>, halt: Halt) -> Result<Self, Failure> {
        let actions = known.ok_or(Failure::Halted(halt))?;
        Ok(Self { actions, is_optimal: false, halt: Some(halt) })
    }
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It is proved that there is none.
    Unreachable,
    /// The search ended before it found one.
    Halted(Halt),
}

/// What the search for the whole 3x3x3 knows of one robot.
pub struct Solver {
    machine: Machine,
    costs: StepCosts,
    /// From the start.
    forward: Automaton,
    /// From the ends, undoing steps.
    backward: Automaton,
    /// From any pose, undoing steps.
    anywhere: Automaton,
}

impl Solver {
    /// The solver for `machine`.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn new(machine: &Machine, budget: Budget<'_>) -> Result<Self, Halt> {
        let meter = &Meter::new(budget.unlimited());
        let Machine { states, transitions, .. } = machine;
        let costs = StepCosts::new(*states, transitions.iter().copied(), meter)?;
        let undoing = StepCosts::new(*states, transitions.iter().map(Transition::reversed), meter)?;
        // The tables serve the search on all three axes.
        let on_each_axis = |&pose: &Pose| {
            (0..3).map(move |axis| Pose {
                rotation: Variant::new(axis).frame.inverse().then(pose.rotation),
                ..pose
            })
        };
        let anywhere: BTreeSet<_> = machine.poses.iter().flat_map(on_each_axis).collect();
        Ok(Self {
            forward: Automaton::new(&costs, [machine.start_pose()], meter)?,
            backward: Automaton::new(&undoing, machine.end_poses(), meter)?,
            anywhere: Automaton::new(&undoing, anywhere, meter)?,
            machine: machine.clone(),
            costs,
        })
    }

    /// Makes tables that fill `memory`.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn tables(&self, memory: Memory, budget: Budget<'_>) -> Result<Tables, Halt> {
        Tables::build(&self.anywhere, memory, budget)
    }

    /// The cheapest plan for `cube` that `budget` finds, which must be limited, or else `known`.
    ///
    /// # Errors
    ///
    /// If there is neither.
    pub fn solve(
        &self,
        cube: Cube,
        known: Option<Vec<usize>>,
        tables: &Tables,
        budget: Budget<'_>,
    ) -> Result<Found, Failure> {
        let Self { machine, costs, forward, backward, .. } = self;
        let best = Best::new(cube, machine, costs, cost_of(machine, known.as_deref()));
        let meter = &Meter::new(budget.after(NODES_TO_RANK));
        let ranked = Constraints { count: Some(SOLUTIONS_TO_RANK), ..machine.constraints() };
        let short =
            search::Search::with_constraints(ranked).run(&cube, budget.at_most(NODES_TO_RANK));
        for solution in short.into_iter().flatten().flatten() {
            best.offer(&merged(solution.turns.into_iter().map(AxisTurn::from).collect()), meter);
        }
        let halt = Search { forward, backward, tables, meter, best: &best }.run().err();
        let found = best.into_steps().and_then(|steps| machine.plan_steps(&steps));
        let actions = found.or(known).ok_or(Failure::Halted(halt.unwrap_or(Halt::OutOfBudget)))?;
        Ok(Found { actions, is_optimal: false, halt })
    }
}

impl core::fmt::Debug for Solver {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Solver").field("machine", &self.machine).finish_non_exhaustive()
    }
}

/// The searches that need no tables.
impl Machine {
    /// The cheapest plan of all for a cube of `size`, or `known` if `bytes` or `budget` end first.
    ///
    /// # Errors
    ///
    /// If there is neither.
    pub fn solve_exactly(
        &self,
        cube: Cube,
        size: Size,
        known: Option<Vec<usize>>,
        bytes: u64,
        budget: Budget<'_>,
    ) -> Result<Found, Failure> {
        let (limit, meter) = (cost_of(self, known.as_deref()), Meter::new(budget));
        match ExactSearch::new(self, size).run(cube, limit, bytes / NODE_BYTES, &meter) {
            Ok(cheaper) => {
                let actions = cheaper.or(known).ok_or(Failure::Unreachable)?;
                Ok(Found { actions, is_optimal: true, halt: None })
            }
            Err(halt) => Found::so_far(known, halt),
        }
    }

    /// Checks that a cube of `size` is among those that it could solve.
    ///
    /// # Errors
    ///
    /// If it is not, or the check is stopped.
    pub fn check_reach(&self, cube: Cube, size: Size, budget: Budget<'_>) -> Result<(), Failure> {
        let may = may_solve(self, cube, size, &Meter::new(budget.unlimited()))
            .map_err(Failure::Halted)?;
        if may { Ok(()) } else { Err(Failure::Unreachable) }
    }
}

fn cost_of(machine: &Machine, plan: Option<&[usize]>) -> u64 {
    plan.map_or(u64::MAX, |plan| machine.cost(plan))
}
