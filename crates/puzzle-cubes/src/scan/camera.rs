//! The errors that a camera makes, in reading a sticker of a given colour.

use super::cluster::{Cluster, Distribution};
use super::matrix::{Matrix, Vector};
use super::variances::{Evidence, Variances};

/// The causes are noise, shade, glare and tint. Each is a share of the light or of the colour.
const FIRST_GUESS: Variances<4> = Variances([0.001, 0.06, 0.02, 0.002]);
const LEAST: Variances<4> = Variances([0.000_03, 0.000_4, 0.000_01, 0.000_03]);
const MOST: Variances<4> = Variances([0.1, 0.5, 0.2, 0.05]);

/// The variance that rounding and compression leave in any reading, in levels.
const ROUNDING: f32 = 1.0;

/// Readings from this level up may have been brighter than the camera can say.
const CLIPPED: f32 = 253.0;

/// The reading of each sticker of a 3x3x3, if it has one.
pub(super) type Colours = [Option<[u8; 3]>; 54];

/// The stickers that have readings, and those readings.
pub(super) fn present(colours: &Colours) -> impl Iterator<Item = (usize, Vector)> + Clone {
    colours.iter().enumerate().filter_map(|(sticker, &rgb)| Some((sticker, rgb?.into())))
}

/// How far readings stray from their colours, and in which directions.
pub(super) struct Camera {
    /// The colour of the light, taken to be the brightest reading of each channel.
    white: Vector,
    variances: Variances<4>,
}

impl Camera {
    /// A poor camera, until more is learnt.
    pub(super) fn new(colours: &Colours) -> Self {
        let white = present(colours).fold(Vector::ONES, |most, (_, rgb)| most.zip(rgb, f32::max));
        Self { white, variances: FIRST_GUESS }
    }

    /// Where the next reading of a cluster's colour will lie.
    pub(super) fn distribution(&self, cluster: &Cluster) -> Distribution {
        let Some(mean) = cluster.mean() else {
            // A colour that has not been seen may be any.
            let variance = self.white * self.white * 0.1;
            return Distribution::new(self.white * 0.5, Matrix::diagonal(variance));
        };
        Distribution::new(mean, cluster.covariance(mean, self.covariance(mean)))
    }

    /// The covariance of the readings of `colour`.
    pub(super) fn covariance(&self, colour: Vector) -> Matrix {
        self.variances.covariance(&self.shapes(colour)) + Matrix::diagonal(Vector::ONES * ROUNDING)
    }

    /// How unlike two readings are, as a squared distance.
    pub(super) fn distance(&self, first: Vector, second: Vector) -> f32 {
        let (precision, _) = self.covariance((first + second) * 0.5).invert();
        (precision * (first - second)).dot(first - second)
    }

    /// Counts a reading of `colour` towards the next [`Camera::update`].
    pub(super) fn observe(
        &self,
        evidence: &mut Evidence<4>,
        colour: Vector,
        reading: Vector,
        weight: f32,
    ) {
        let (precision, _) = self.covariance(colour).invert();
        evidence.add(&self.shapes(colour), precision, reading - colour, weight);
    }

    pub(super) fn update(&mut self, evidence: &Evidence<4>) {
        self.variances.update(evidence, &LEAST, &MOST);
    }

    /// Noise and tint move each channel alone. Shade scales the colour, and glare adds white.
    fn shapes(&self, colour: Vector) -> [Matrix; 4] {
        let (white, colour) = (Matrix::outer(self.white), Matrix::outer(colour));
        [Matrix::diagonal(white.diagonal), colour, white, Matrix::diagonal(colour.diagonal)]
    }
}

/// `reading`, with each channel that was clipped in `raw` raised to where `colour` expects it.
pub(super) fn unclipped(colour: &Distribution, raw: Vector, mut reading: Vector) -> Vector {
    for channel in (0..3).filter(|&channel| raw.0[channel] >= CLIPPED) {
        let slope = (colour.precision * (reading - colour.mean)).0[channel];
        reading.0[channel] -= slope.min(0.0) / colour.precision.diagonal.0[channel];
    }
    reading
}
