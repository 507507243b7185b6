//! The operations on 16 bytes in WebAssembly SIMD.

use core::arch::wasm32::{
    u8x16_add, u8x16_bitmask, u8x16_eq, u8x16_gt, u8x16_max, u8x16_min, u8x16_splat, u8x16_sub,
    u8x16_swizzle, v128, v128_and, v128_bitselect, v128_or,
};
use core::mem::transmute;

pub(super) type U8x16 = v128;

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
    u8x16_add(a, b)
}

#[inline(always)]
pub(super) fn sub(a: U8x16, b: U8x16) -> U8x16 {
    u8x16_sub(a, b)
}

#[inline(always)]
pub(super) fn and(a: U8x16, b: U8x16) -> U8x16 {
    v128_and(a, b)
}

#[inline(always)]
pub(super) fn or(a: U8x16, b: U8x16) -> U8x16 {
    v128_or(a, b)
}

#[inline(always)]
pub(super) fn min(a: U8x16, b: U8x16) -> U8x16 {
    u8x16_min(a, b)
}

#[inline(always)]
pub(super) fn abs_diff(a: U8x16, b: U8x16) -> U8x16 {
    sub(u8x16_max(a, b), min(a, b))
}

#[inline(always)]
pub(super) fn equal(a: U8x16, b: U8x16) -> U8x16 {
    u8x16_eq(a, b)
}

#[inline(always)]
pub(super) fn greater(a: U8x16, b: U8x16) -> U8x16 {
    u8x16_gt(a, b)
}

#[inline(always)]
pub(super) fn select(mask: U8x16, set: U8x16, clear: U8x16) -> U8x16 {
    v128_bitselect(set, clear, mask)
}

#[inline(always)]
pub(super) fn shuffle(table: U8x16, indices: U8x16) -> U8x16 {
    u8x16_swizzle(table, indices)
}

#[inline(always)]
pub(super) fn look_up([low, high]: [U8x16; 2], indices: U8x16) -> U8x16 {
    // An index is out of range in at least one half, which then gives 0.
    or(shuffle(low, indices), shuffle(high, sub(indices, u8x16_splat(16))))
}

#[inline(always)]
pub(super) fn bitmask([low, high]: [U8x16; 2]) -> u32 {
    u32::from(u8x16_bitmask(low)) | u32::from(u8x16_bitmask(high)) << 16
}
