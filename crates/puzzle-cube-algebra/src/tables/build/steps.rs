//! Derives a phase's steps, and their grammar, from the metric.

use alloc::vec::Vec;

use bytemuck::Zeroable;

use crate::group::{AxisTurn, Metric, Symmetry, Turn};
use crate::tables::atlas::{PHASE1_COLUMNS, PHASE2_COLUMNS, PHASE2_TURNS};
use crate::tables::memory::Le;
use crate::tables::steps::{RUNS, Step, Steps};

/// The steps of phase 1: every turn that costs 1.
pub fn phase1(metric: Metric) -> Steps {
    let mut turns: Vec<_> = AxisTurn::all().filter(|&turn| metric.cost(turn) == 1).collect();
    // Signposts want the steps of a clique side by side.
    turns.sort_by_key(|turn| (turn.axis(), turn.quarters()[0] == 0));
    grammar(metric, &turns, Turn::index, PHASE1_COLUMNS)
}

/// The steps of phase 2: its turns that are not spelt with a shorter one of them first.
pub fn phase2(metric: Metric) -> Steps {
    let is_step = |&turn: &AxisTurn| {
        let spelling = spelling(metric, turn);
        turn.keeps_phase1()
            && AxisTurn::all().all(|start| {
                start == turn
                    || !start.keeps_phase1()
                    || !spelling.starts_with(&self::spelling(metric, start))
            })
    };
    let turns: Vec<_> = AxisTurn::all().filter(is_step).collect();
    let column = |turn: Turn| PHASE2_TURNS.partition_point(|&index| index < turn.index());
    grammar(metric, &turns, column, PHASE2_COLUMNS)
}

fn grammar(
    metric: Metric,
    turns: &[AxisTurn],
    column: impl Fn(Turn) -> usize,
    width: usize,
) -> Steps {
    let mut steps = Steps::zeroed();
    steps.count = Le::of(turns.len());
    for (step, &turn) in steps.list.iter_mut().zip(turns) {
        let mut parts = turn.turns().map(&column);
        let columns = [(); 2].map(|()| parts.next().unwrap_or(width - 1) as u8);
        *step = Step { turn: turn.index() as u8, cost: metric.cost(turn), columns };
    }
    steps.leaving = Le::new(steps.such_that(|turn| !turn.keeps_phase1()));
    for turn in AxisTurn::all() {
        let undone = turn.map(Turn::inverse);
        steps.twins[turn.index()] = Le::new(steps.such_that(|other| {
            other.axis() == turn.axis() && other.merge(undone).is_none_or(AxisTurn::keeps_phase1)
        }));
    }

    for symmetry in Symmetry::upright() {
        for (index, turn) in turns.iter().enumerate() {
            let image = turn.map(|turn| symmetry.turn(turn));
            let seen = turns.iter().position(|&other| other == image);
            steps.originals[symmetry.index()][seen.expect("metrics are symmetric")] = index as u8;
        }
    }
    for run in 0..RUNS {
        let so_far = AxisTurn::all().nth(run);
        let next: Vec<_> = turns.iter().map(|&turn| extended(metric, so_far, turn)).collect();
        for (entry, next) in steps.runs[run].iter_mut().zip(&next) {
            *entry = next.map_or(0, |next| next.index() as u8);
        }
        steps.followers[run] = steps.originals.map(|originals| {
            let follows = |&original: &u8| u64::from(next[usize::from(original)].is_some());
            Le::new(
                originals[..turns.len()].iter().rev().fold(0, |set, step| set << 1 | follows(step)),
            )
        });
    }
    steps
}

/// The run after `turn`, unless it is spelt otherwise than as `run` and then `turn`.
fn extended(metric: Metric, run: Option<AxisTurn>, turn: AxisTurn) -> Option<AxisTurn> {
    let Some(run) = run.filter(|run| run.axis() == turn.axis()) else { return Some(turn) };
    let spelt = [spelling(metric, run), spelling(metric, turn)].concat();
    run.merge(turn).filter(|&both| spelling(metric, both) == spelt)
}

/// The one way to make `turn` from turns that cost 1.
fn spelling(metric: Metric, turn: AxisTurn) -> Vec<AxisTurn> {
    let in_quarters = matches!(metric, Metric::Qtm | Metric::AxialQtm);
    let [near, far] = turn
        .quarters()
        .map(|quarters| if in_quarters && quarters == 2 { [1, 1] } else { [quarters, 0] });
    let parts = match metric {
        Metric::Htm | Metric::Qtm => [[near[0], 0], [near[1], 0], [0, far[0]], [0, far[1]]],
        Metric::Axial | Metric::AxialQtm => [[near[0], far[0]], [near[1], far[1]], [0, 0], [0, 0]],
    };
    parts.into_iter().filter_map(|quarters| AxisTurn::new(turn.axis(), quarters)).collect()
}
