//! The light on each face, whose brightness and tint may differ from the others'.

use super::cluster::Distribution;
use super::math::exp;
use super::matrix::{Matrix, Vector};
use super::variances::{Evidence, Variances};

/// The logarithm of a face's light varies in brightness, and in each channel alone.
const FIRST_GUESS: Variances<2> = Variances([0.04, 0.002]);
const LEAST: Variances<2> = Variances([0.001, 0.000_1]);
const MOST: Variances<2> = Variances([0.25, 0.04]);

/// How lights may differ on a solved cube, where each face has its own colour and so none can tell.
pub(super) fn unnoticed() -> Matrix {
    Variances([0.015, 0.001]).covariance(&shapes())
}

fn shapes() -> [Matrix; 2] {
    [Matrix::outer(Vector::ONES), Matrix::diagonal(Vector::ONES)]
}

/// What one face's readings say of its light: the normal equations of least squares.
#[derive(Clone, Copy, Default)]
pub(super) struct LightEquations {
    precision: Matrix,
    pull: Vector,
}

impl LightEquations {
    /// With a reading of `colour` that has been corrected for `light`.
    /// A negative weight takes one away.
    pub(super) fn with(
        self,
        colour: &Distribution,
        reading: Vector,
        light: Vector,
        weight: f32,
    ) -> Self {
        let error = reading - colour.mean + colour.mean * light;
        Self {
            precision: self.precision
                + colour.precision.times_each(Matrix::outer(colour.mean)) * weight,
            pull: self.pull + colour.mean * (colour.precision * error) * weight,
        }
    }
}

/// The logarithm of the light on each face.
pub(super) struct Lighting {
    pub(super) faces: [Vector; 6],
    variances: Variances<2>,
}

impl Lighting {
    pub(super) fn even() -> Self {
        Self { faces: [Vector::default(); 6], variances: FIRST_GUESS }
    }

    /// The likeliest light on one face.
    pub(super) fn solve(&self, equations: LightEquations) -> Vector {
        let light = (equations.precision + self.prior()).invert().0 * equations.pull;
        // The equations are linear only near the last estimate.
        light.map(|channel| channel.clamp(-1.5, 1.5))
    }

    /// Fits the light on each face, and how much lights vary.
    pub(super) fn update(&mut self, equations: &[LightEquations; 6]) {
        self.faces = equations.map(|face| self.solve(face));
        let mut evidence = Evidence::NONE;
        for face in equations {
            // The ridge keeps a face with no readings from being singular.
            let error = (face.precision + Matrix::diagonal(Vector::ONES)).invert().0;
            let precision = (error + self.variances.covariance(&shapes())).invert().0;
            evidence.add(&shapes(), precision, error * face.pull, 1.0);
        }
        self.variances.update(&evidence, &LEAST, &MOST);
    }

    fn prior(&self) -> Matrix {
        self.variances.covariance(&shapes()).invert().0
    }
}

/// What a reading would have been in even light.
pub(super) fn corrected(reading: Vector, light: Vector) -> Vector {
    reading * light.map(|channel| exp(-channel))
}
