//! The readings of one colour, and how likely another reading is to be one of them.

use super::math::ln;
use super::matrix::{Matrix, Vector};

/// The degrees of freedom of Student's t, whose heavy tails let a few readings be far off.
const FREEDOM: f32 = 5.0;

/// The same for brightness alone, which a shadow or the edge of a sticker changes far more.
const BRIGHTNESS_FREEDOM: f32 = 2.0;

/// How many readings the covariance that all colours share is worth, beside a colour's own.
const SHARED_WEIGHT: f32 = 6.0;

/// Weighted sums of readings.
#[derive(Clone, Copy, Default)]
pub(super) struct Cluster {
    pub(super) weight: f32,
    sum: Vector,
    squares: Matrix,
}

impl Cluster {
    /// With one more reading. A negative weight takes one away.
    pub(super) fn with(self, reading: Vector, weight: f32) -> Self {
        Self {
            weight: self.weight + weight,
            sum: self.sum + reading * weight,
            squares: self.squares + Matrix::outer(reading) * weight,
        }
    }

    /// The mean, unless there are next to no readings.
    pub(super) fn mean(&self) -> Option<Vector> {
        (self.weight > 0.05).then(|| self.sum * self.weight.recip())
    }

    /// The covariance around `mean`: `shared`, drawn towards the readings' own scatter.
    pub(super) fn covariance(&self, mean: Vector, shared: Matrix) -> Matrix {
        let scatter = self.squares + Matrix::outer(mean) * -self.weight;
        let weight = SHARED_WEIGHT + (self.weight - 1.0).max(0.0);
        (shared * SHARED_WEIGHT + scatter) * weight.recip()
    }
}

/// Where the readings of a colour lie. Errors of brightness and of hue have separate heavy tails,
/// so that a sticker in deep shade still shows its hue.
#[derive(Clone, Copy)]
pub(super) struct Distribution {
    pub(super) mean: Vector,
    pub(super) precision: Matrix,
    /// An error's part in brightness is its product with `slope`, and has this precision.
    slope: Vector,
    brightness_precision: f32,
    log_peak: f32,
}

impl Distribution {
    pub(super) fn new(mean: Vector, covariance: Matrix) -> Self {
        let (precision, determinant) = covariance.invert();
        // Even black has a direction in which it gets brighter.
        let brighter = mean + Vector::ONES;
        let slope = precision * brighter;
        let brightness_precision = slope.dot(brighter).recip();
        Self { mean, precision, slope, brightness_precision, log_peak: -0.5 * ln(determinant) }
    }

    /// The square of the Mahalanobis distance from the mean.
    pub(super) fn distance(&self, reading: Vector) -> f32 {
        let error = reading - self.mean;
        (self.precision * error).dot(error)
    }

    /// The log-density, but for a constant, if the covariance is divided by `trust`.
    pub(super) fn log_density(&self, reading: Vector, trust: f32) -> f32 {
        let brighter = self.slope.dot(reading - self.mean);
        let brightness = brighter * brighter * self.brightness_precision;
        let hue = (self.distance(reading) - brightness).max(0.0);
        self.log_peak
            + log_t(trust * brightness, 1.0, BRIGHTNESS_FREEDOM)
            + log_t(trust * hue, 2.0, FREEDOM)
    }

    /// How much a reading counts in a fit. One that is far off counts little.
    pub(super) fn weight(&self, reading: Vector) -> f32 {
        (FREEDOM + 3.0) / (FREEDOM + self.distance(reading).max(0.0))
    }
}

/// The log-density of Student's t at a squared distance, less that at its peak.
fn log_t(distance: f32, dimensions: f32, freedom: f32) -> f32 {
    -0.5 * (freedom + dimensions) * ln(1.0 + distance * freedom.recip())
}
