//! The operations on 16 bytes in NEON. This file is compiled only for a target that has it.

use core::arch::aarch64::{
    uint8x16_t, uint8x16x2_t, vabdq_u8, vaddq_u8, vandq_u8, vbslq_u8, vceqq_u8, vcgtq_u8,
    vgetq_lane_u32, vminq_u8, vorrq_u8, vpaddq_u8, vqtbl1q_u8, vqtbl2q_u8, vreinterpretq_u32_u8,
    vsubq_u8,
};
use core::mem::transmute;

pub(super) type U8x16 = uint8x16_t;

#[inline(always)]
pub(super) fn from_array(bytes: [u8; 16]) -> U8x16 {
    // SAFETY: both are 16 bytes, and any bytes are valid in either.
    unsafe { transmute(bytes) }
}

#[inline(always)]
pub(super) fn to_array(vector: U8x16) -> [u8; 16] {
    // SAFETY: both are 16 bytes, and any bytes are valid in either.
    unsafe { transmute(vector) }
}

#[inline(always)]
pub(super) fn add(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vaddq_u8(a, b) }
}

#[inline(always)]
pub(super) fn sub(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vsubq_u8(a, b) }
}

#[inline(always)]
pub(super) fn and(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vandq_u8(a, b) }
}

#[inline(always)]
pub(super) fn or(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vorrq_u8(a, b) }
}

#[inline(always)]
pub(super) fn min(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vminq_u8(a, b) }
}

#[inline(always)]
pub(super) fn abs_diff(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vabdq_u8(a, b) }
}

#[inline(always)]
pub(super) fn equal(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vceqq_u8(a, b) }
}

#[inline(always)]
pub(super) fn greater(a: U8x16, b: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vcgtq_u8(a, b) }
}

#[inline(always)]
pub(super) fn select(mask: U8x16, set: U8x16, clear: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vbslq_u8(mask, set, clear) }
}

#[inline(always)]
pub(super) fn shuffle(table: U8x16, indices: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vqtbl1q_u8(table, indices) }
}

#[inline(always)]
pub(super) fn look_up([low, high]: [U8x16; 2], indices: U8x16) -> U8x16 {
    // SAFETY: the target has NEON.
    unsafe { vqtbl2q_u8(uint8x16x2_t(low, high), indices) }
}

#[inline(always)]
pub(super) fn bitmask([low, high]: [U8x16; 2]) -> u32 {
    // NEON has no such instruction, so each byte keeps its own bit, and each eight are summed.
    let bits = from_array([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
    // SAFETY: the target has NEON.
    unsafe {
        let twos = vpaddq_u8(and(low, bits), and(high, bits));
        let fours = vpaddq_u8(twos, twos);
        vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours)))
    }
}
