//! Operations on masks of flips, in forms that the compiler can vectorise.

#[inline(always)]
pub(super) fn lowest_bit(mask: u32) -> u32 {
    mask & mask.wrapping_neg()
}

/// The flip that a mask of one bit stands for, and 0 for none.
///
/// AVX2 cannot count zeros, but it can convert to a float, whose exponent is the place of the bit.
#[inline(always)]
pub(super) fn flip_of(bit: u32) -> u32 {
    ((bit as i32 as f32).to_bits() >> 23 & 0xff).max(126) - 126
}
