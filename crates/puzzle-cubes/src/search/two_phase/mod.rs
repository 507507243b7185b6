//! Kociemba's two-phase search.
//!
//! Phase 1 orients all pieces and brings the slice edges home. Phase 2 finishes with the turns that
//! keep this. The search goes through the phase-1 solutions by length, which is its *level*, and
//! asks of each whether a short phase 2 follows.

mod bounds;
mod children;
mod guide;
#[cfg(feature = "internals")]
pub mod internals;
mod path;
mod phase1;
mod phase2;
mod round;
mod view;

use puzzle_base::{Simd, Tasks};

use super::Tables;
use super::hunt::{End, Flow, Hunt};
use crate::algebra::Cubies;
use crate::simd::{Kernel, with_kernel};
use guide::{CompactGuide, ExactGuide, Guide};
pub(super) use phase1::MOST_STEPS;
use phase1::Walker;
use round::Round;
use view::Views;

/// A search that ends within this many nodes is over before another thread could start.
const SOLO_NODES: u64 = 50_000;

pub(super) struct TwoPhase<'a, 'h> {
    hunt: &'a Hunt<'h>,
    tables: &'a Tables<'a>,
    views: Views,
    /// Where finding left off.
    finding: Tasks,
}

impl<'a, 'h> TwoPhase<'a, 'h> {
    pub(super) fn new(hunt: &'a Hunt<'h>, tables: &'a Tables<'a>, cubies: &Cubies) -> Self {
        let simd = hunt.meter.budget().cpu();
        let views =
            Views::new(cubies, hunt, tables.compact.phase1, |view| distance(tables, view, simd));
        Self { hunt, tables, views, finding: Tasks::new(usize::MAX) }
    }

    /// Looks for shorter solutions wherever they are likeliest, for about `nodes` more nodes.
    ///
    /// It goes on from where it last left off, and proves nothing.
    pub(super) fn find(&self, nodes: u64) -> Flow {
        let mut round = Round::finding(self.tables, &self.views);
        round.phase2_cap = self.hunt.search.phase2_cap.unwrap_or(round.phase2_cap);
        self.run(&round, &self.finding, self.hunt.meter.spent().saturating_add(nodes))
    }

    /// Finds every wanted solution of up to `length` moves.
    pub(super) fn exhaust(&self, length: usize) -> Flow {
        self.run(
            &Round::complete(self.tables, &self.views, length),
            &Tasks::new(usize::MAX),
            u64::MAX,
        )
    }

    fn run(&self, round: &Round<'_>, tasks: &Tasks, until: u64) -> Flow {
        let work = |until| {
            with_kernel!(self.hunt.meter.budget().cpu(), |kernel| match self.tables.phase1 {
                // A long batch gives main memory the time to answer; a short one saves stack.
                Some(table) => self.work::<_, _, 64>(
                    kernel,
                    ExactGuide::new(self.tables, table),
                    round,
                    tasks,
                    until
                ),
                None => self.work::<_, _, 32>(
                    kernel,
                    CompactGuide::new(self.tables),
                    round,
                    tasks,
                    until
                ),
            })
        };
        let mut flow = work(until.min(self.hunt.meter.spent() + SOLO_NODES));
        if flow.is_ok() {
            flow = self.hunt.on_each_thread(&|| work(until));
        }
        flow.or_else(|end| if end == End::Enough { Ok(()) } else { Err(end) })
    }

    /// Takes tasks until the meter reaches `until`, or there are none left.
    #[inline(never)]
    fn work<K: Kernel, G: Guide, const BATCH: usize>(
        &self,
        kernel: K,
        guide: G,
        round: &Round<'_>,
        tasks: &Tasks,
        until: u64,
    ) -> Flow {
        let mut levels = [phase1::Level::<BATCH>::EMPTY; MOST_STEPS + 1];
        let mut walker = Walker::new(kernel, guide, self.hunt, self.tables, round);
        while self.hunt.meter.spent() < until {
            let Some(task) = tasks.take().and_then(|number| round.task(number, self.hunt)) else {
                walker.flush(&mut levels)?;
                return Err(End::Enough);
            };
            walker.take_on(task, &mut levels)?;
            self.hunt.tick();
        }
        walker.flush(&mut levels)
    }
}

/// The greatest phase-1 distance in any view of `cubies`.
pub(super) fn lower_bound(tables: &Tables<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    view::all(cubies).map(|view| distance(tables, &view, simd)).max().unwrap_or(0)
}

/// A lower bound on the steps that phase 1 needs.
fn distance(tables: &Tables<'_>, cubies: &Cubies, simd: Simd) -> u8 {
    with_kernel!(simd, |kernel| kernel.enter(
        #[inline(always)]
        || {
            let orientation = kernel.orientation(kernel.load(cubies));
            match tables.phase1 {
                Some(table) => ExactGuide::new(tables, table).distance(kernel, orientation),
                None => CompactGuide::new(tables).distance(kernel, orientation),
            }
        }
    ))
}
