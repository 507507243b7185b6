use crate::solvers::common::Constraints;

/// What a whole-cube search looks for: the caller's constraints, and two that only this crate sets.
#[derive(Clone, Copy, Default)]
pub(super) struct Request {
    pub(super) constraints: Constraints,
    /// The axis that a solution may not start with, and the one that it may not end with.
    pub(super) barred_ends: Option<[usize; 2]>,
    /// The longest phase 2 to try, in place of the metric's own.
    pub(super) phase2_cap: Option<i32>,
}
