//! Derives a phase's steps, and which may follow which, from the metric.

use alloc::vec::Vec;

use bytemuck::Zeroable;

use crate::group::{AxisTurn, Metric, Symmetry, Turn};
use crate::tables::memory::LeUint;
use crate::tables::move_tables::{PHASE1_COLUMNS, PHASE2_COLUMNS, PHASE2_TURNS};
use crate::tables::phase_moves::{PhaseMoves, PhaseStep, RUNS};

/// The steps of phase 1: every turn that costs 1.
pub fn phase1(metric: Metric) -> PhaseMoves {
    let mut turns: Vec<_> = AxisTurn::all().filter(|&turn| metric.cost(turn) == 1).collect();
    // A phase-1 entry needs the steps of a clique to be adjacent.
    turns.sort_by_key(|turn| (turn.axis(), turn.quarters()[0] == 0));
    step_table(metric, &turns, Turn::index, PHASE1_COLUMNS)
}

/// The steps of phase 2: its turns whose decomposition does not start with another of them.
pub fn phase2(metric: Metric) -> PhaseMoves {
    let is_step = |&turn: &AxisTurn| {
        let decomposition = decomposition(metric, turn);
        turn.is_phase2_turn()
            && AxisTurn::all().all(|start| {
                start == turn
                    || !start.is_phase2_turn()
                    || !decomposition.starts_with(&self::decomposition(metric, start))
            })
    };
    let turns: Vec<_> = AxisTurn::all().filter(is_step).collect();
    let column = |turn: Turn| PHASE2_TURNS.partition_point(|&index| index < turn.index());
    step_table(metric, &turns, column, PHASE2_COLUMNS)
}

fn step_table(
    metric: Metric,
    turns: &[AxisTurn],
    column: impl Fn(Turn) -> usize,
    width: usize,
) -> PhaseMoves {
    let mut steps = PhaseMoves::zeroed();
    steps.count = LeUint::of(turns.len());
    for (step, &turn) in steps.list.iter_mut().zip(turns) {
        let mut parts = turn.turns().map(&column);
        let columns = [(); 2].map(|()| parts.next().unwrap_or(width - 1) as u8);
        *step = PhaseStep { turn: turn.index() as u8, cost: metric.cost(turn), columns };
    }
    steps.non_phase2 = LeUint::new(steps.steps_where(|turn| !turn.is_phase2_turn()));
    for turn in AxisTurn::all() {
        let undone = turn.map(Turn::inverse);
        steps.equivalents[turn.index()] = LeUint::new(steps.steps_where(|other| {
            other.axis() == turn.axis() && other.merge(undone).is_none_or(AxisTurn::is_phase2_turn)
        }));
    }

    for symmetry in Symmetry::ud_preserving() {
        for (index, turn) in turns.iter().enumerate() {
            let image = turn.map(|turn| symmetry.turn(turn));
            let image_index = turns.iter().position(|&other| other == image);
            steps.preimages[symmetry.index()][image_index.expect("metrics are symmetric")] =
                index as u8;
        }
    }
    for run in 0..RUNS {
        let so_far = AxisTurn::all().nth(run);
        let next: Vec<_> = turns.iter().map(|&turn| extended(metric, so_far, turn)).collect();
        for (entry, next) in steps.runs[run].iter_mut().zip(&next) {
            *entry = next.map_or(0, |next| next.index() as u8);
        }
        steps.followers[run] = steps.preimages.map(|preimages| {
            let follows = |&preimage: &u8| u64::from(next[usize::from(preimage)].is_some());
            LeUint::new(
                preimages[..turns.len()].iter().rev().fold(0, |set, step| set << 1 | follows(step)),
            )
        });
    }
    steps
}

/// The run after `turn`, unless its decomposition is not that of `run` followed by `turn`.
fn extended(metric: Metric, run: Option<AxisTurn>, turn: AxisTurn) -> Option<AxisTurn> {
    let Some(run) = run.filter(|run| run.axis() == turn.axis()) else { return Some(turn) };
    let joined = [decomposition(metric, run), decomposition(metric, turn)].concat();
    run.merge(turn).filter(|&both| decomposition(metric, both) == joined)
}

/// The one allowed sequence of turns of cost 1 that makes `turn`.
fn decomposition(metric: Metric, turn: AxisTurn) -> Vec<AxisTurn> {
    let in_quarters = matches!(metric, Metric::Qtm | Metric::AxialQtm);
    let [near, far] = turn
        .quarters()
        .map(|quarters| if in_quarters && quarters == 2 { [1, 1] } else { [quarters, 0] });
    let parts = match metric {
        Metric::Htm | Metric::Qtm | Metric::Stm => {
            [[near[0], 0], [near[1], 0], [0, far[0]], [0, far[1]]]
        }
        Metric::Axial | Metric::AxialQtm => [[near[0], far[0]], [near[1], far[1]], [0, 0], [0, 0]],
    };
    parts.into_iter().filter_map(|quarters| AxisTurn::new(turn.axis(), quarters)).collect()
}
