//! The logarithm and the exponential, which `core` lacks.
//!
//! Costs are kept in eighths, so a few digits will do. With no branch, these run on all six colours
//! at once, and they are short on a processor with no floating point.

/// The natural logarithm, within 0.0001. That of 0 is -88.
#[inline]
pub(super) fn ln(number: f32) -> f32 {
    let bits = number.to_bits();
    let exponent = (bits >> 23 & 0xff) as i32 - 127;
    let mantissa = f32::from_bits(bits & 0x7f_ffff | 1.0_f32.to_bits());
    // The series of 2 artanh.
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent as f32 * core::f32::consts::LN_2 + ratio * (2.0 + square * (2.0 / 3.0 + square * 0.43))
}

/// The exponential, within 2% from -1.5 to 1.5, by Padé's approximant.
#[inline]
pub(super) fn exp(power: f32) -> f32 {
    let (even, odd) = (12.0 + power * power, 6.0 * power);
    (even + odd) / (even - odd)
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn both_are_as_close_as_they_say() {
        for step in -1500_i16..=1500 {
            let power = f32::from(step) / 1000.0;
            assert!((super::exp(power) / power.exp() - 1.0).abs() < 0.02, "{power}");
            assert!((super::ln((20.0 * power).exp()) - 20.0 * power).abs() < 1e-4, "{power}");
        }
    }
}
