//! The numbers that suit two-phase search to each metric.
//!
//! They are beside [`Metric`] because only this crate can match on it exhaustively.

use crate::group::Metric;

#[derive(Clone, Copy)]
pub struct Tuning {
    /// The length at which a search with no limits ends, with six faces and with five.
    pub default_lengths: [usize; 2],
    /// The longest phase 2 to try. It solves a few states in a hundred, and longer ones cost more
    /// time than they save.
    pub phase2_cap: i32,
    /// The fewest phase-1 steps after any pre-moves. Too few states have a shorter phase 1.
    /// With the Bloom filter, one fewer is tried.
    pub min_steps_after_premoves: usize,
}

impl Tuning {
    #[inline]
    pub const fn new(metric: Metric) -> Self {
        let (default_lengths, phase2_cap, min_steps_after_premoves) = match metric {
            Metric::Htm | Metric::Stm => ([20, 23], 12, 8),
            Metric::Qtm => ([28, 31], 17, 9),
            Metric::Axial => ([16, 19], 9, 6),
            Metric::AxialQtm => ([23, 26], 15, 7),
        };
        Self { default_lengths, phase2_cap, min_steps_after_premoves }
    }
}
