//! Vectors of red, green and blue, and their symmetric matrices.

use core::array;
use core::ops::{Add, Mul, Sub};

/// A number for each of red, green and blue.
#[derive(Clone, Copy, Default)]
pub(super) struct Vector(pub(super) [f32; 3]);

impl Vector {
    pub(super) const ONES: Self = Self([1.0; 3]);

    pub(super) fn map(self, each: impl Fn(f32) -> f32) -> Self {
        Self(self.0.map(each))
    }

    pub(super) fn zip(self, other: Self, each: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|channel| each(self.0[channel], other.0[channel])))
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        (self * other).0.iter().sum()
    }
}

impl From<[u8; 3]> for Vector {
    fn from(levels: [u8; 3]) -> Self {
        Self(levels.map(f32::from))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, f32::sub)
    }
}

/// Channel by channel.
impl Mul for Vector {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        self.map(|value| value * factor)
    }
}

/// A symmetric 3×3 matrix.
#[derive(Clone, Copy, Default)]
pub(super) struct Matrix {
    pub(super) diagonal: Vector,
    /// For each channel, the entry that joins the other two.
    across: Vector,
}

impl Matrix {
    pub(super) fn diagonal(diagonal: Vector) -> Self {
        Self { diagonal, across: Vector::default() }
    }

    /// The outer product of a vector with itself.
    pub(super) fn outer(vector: Vector) -> Self {
        let [red, green, blue] = vector.0;
        Self { diagonal: vector * vector, across: Vector([green * blue, red * blue, red * green]) }
    }

    /// Entry by entry.
    pub(super) fn times_each(self, other: Self) -> Self {
        Self { diagonal: self.diagonal * other.diagonal, across: self.across * other.across }
    }

    /// The trace of the product.
    pub(super) fn dot(self, other: Self) -> f32 {
        self.diagonal.dot(other.diagonal) + 2.0 * self.across.dot(other.across)
    }

    /// The inverse and the determinant of a positive definite matrix.
    pub(super) fn invert(self) -> (Self, f32) {
        let ([rr, gg, bb], [gb, rb, rg]) = (self.diagonal.0, self.across.0);
        let adjugate = Self {
            diagonal: Vector([gg * bb - gb * gb, rr * bb - rb * rb, rr * gg - rg * rg]),
            across: Vector([rb * rg - rr * gb, gb * rg - gg * rb, gb * rb - bb * rg]),
        };
        let determinant = adjugate.dot(self) / 3.0;
        (adjugate * determinant.recip(), determinant)
    }
}

impl Add for Matrix {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { diagonal: self.diagonal + other.diagonal, across: self.across + other.across }
    }
}

impl Mul<f32> for Matrix {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { diagonal: self.diagonal * factor, across: self.across * factor }
    }
}

impl Mul<Vector> for Matrix {
    type Output = Vector;

    fn mul(self, vector: Vector) -> Vector {
        let ([red, green, blue], [gb, rb, rg]) = (vector.0, self.across.0);
        let across = [rg * green + rb * blue, rg * red + gb * blue, rb * red + gb * green];
        self.diagonal * vector + Vector(across)
    }
}
