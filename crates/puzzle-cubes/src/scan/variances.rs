//! A covariance as a sum of known shapes, whose sizes are learnt from the scan.

use core::array;

use super::matrix::{Matrix, Vector};

/// The variance of each of `N` causes of error.
#[derive(Clone, Copy)]
pub(super) struct Variances<const N: usize>(pub(super) [f32; N]);

impl<const N: usize> Variances<N> {
    /// The covariance, given that of each cause when its variance is 1.
    pub(super) fn covariance(&self, shapes: &[Matrix; N]) -> Matrix {
        (shapes.iter().zip(self.0))
            .fold(Matrix::default(), |sum, (&shape, size)| sum + shape * size)
    }

    /// One step of a fixed-point iteration to the likeliest variances, kept within their ranges.
    pub(super) fn update(&mut self, evidence: &Evidence<N>, least: &Self, most: &Self) {
        self.0 = array::from_fn(|cause| {
            let ratio = evidence.seen[cause] / evidence.expected[cause].max(f32::MIN_POSITIVE);
            (self.0[cause] * ratio).max(least.0[cause]).min(most.0[cause])
        });
    }
}

/// How much error of each shape was seen, and how much the variances led one to expect.
pub(super) struct Evidence<const N: usize> {
    seen: [f32; N],
    expected: [f32; N],
}

impl<const N: usize> Evidence<N> {
    pub(super) const NONE: Self = Self { seen: [0.0; N], expected: [0.0; N] };

    /// Counts one error, whose covariance was expected to be the inverse of `precision`.
    pub(super) fn add(
        &mut self,
        shapes: &[Matrix; N],
        precision: Matrix,
        error: Vector,
        weight: f32,
    ) {
        let pull = Matrix::outer(precision * error) * weight;
        for (cause, &shape) in shapes.iter().enumerate() {
            self.seen[cause] += pull.dot(shape);
            self.expected[cause] += precision.dot(shape);
        }
    }
}
