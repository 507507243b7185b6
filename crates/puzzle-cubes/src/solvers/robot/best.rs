//! The cheapest solution so far, which all threads share.

use alloc::vec::Vec;

use puzzle_base::{Meter, Progress};
use spin::mutex::SpinMutex;

use super::step_costs::StepCosts;
use crate::model::{AxisTurn, Cube, Cubies};
use crate::robots::Machine;

pub(super) struct Best<'a> {
    pub(super) cube: Cube,
    machine: &'a Machine,
    costs: &'a StepCosts,
    /// It has no steps until a solution is cheaper than the limit.
    so_far: SpinMutex<(u64, Option<Vec<AxisTurn>>)>,
}

impl<'a> Best<'a> {
    /// It keeps only solutions that cost less than `limit`.
    pub(super) fn new(cube: Cube, machine: &'a Machine, costs: &'a StepCosts, limit: u64) -> Self {
        Self { cube, machine, costs, so_far: SpinMutex::new((limit, None)) }
    }

    pub(super) fn cost(&self) -> u64 {
        self.so_far.lock().0
    }

    /// Keeps `steps` if they solve the cube, the robot can make them, and they are the cheapest.
    pub(super) fn offer(&self, steps: &[AxisTurn], meter: &Meter) {
        // A table may give an entry of another coset, which leaves pieces twisted in place.
        if steps.iter().fold(self.cube.0, |cube, step| cube.then(step.cubies())) != Cubies::SOLVED {
            return;
        }
        let (start, ends) = (self.machine.start_pose(), &self.machine.ends);
        let Some(cost) = self.costs.total(steps, start, ends, self.cost()) else { return };
        let mut so_far = self.so_far.lock();
        if cost < so_far.0 {
            *so_far = (cost, Some(steps.to_vec()));
            drop(so_far);
            self.report(meter);
        }
    }

    /// Tells the listener of the nodes so far, and of the turns of the best solution.
    pub(super) fn report(&self, meter: &Meter) {
        let turns =
            |steps: &Vec<AxisTurn>| steps.iter().flat_map(|step| step.turns()).count() as u32;
        let best = self.so_far.lock().1.as_ref().map(turns);
        meter.budget().report(Progress::search(meter.spent(), best, 0));
    }

    pub(super) fn into_steps(self) -> Option<Vec<AxisTurn>> {
        self.so_far.into_inner().1
    }
}
