//! The operations on 16 bytes in plain code. No search uses them: they let any machine compile and
//! test the 128-bit kernels.

use core::array;

pub(super) type U8x16 = [u8; 16];

pub(super) fn from_array(bytes: [u8; 16]) -> U8x16 {
    bytes
}

pub(super) fn to_array(vector: U8x16) -> [u8; 16] {
    vector
}

pub(super) fn add(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, u8::wrapping_add)
}

pub(super) fn sub(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, u8::wrapping_sub)
}

pub(super) fn and(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, |a, b| a & b)
}

pub(super) fn or(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, |a, b| a | b)
}

pub(super) fn min(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, u8::min)
}

pub(super) fn abs_diff(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, u8::abs_diff)
}

pub(super) fn equal(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, |a, b| mask(a == b))
}

pub(super) fn greater(a: U8x16, b: U8x16) -> U8x16 {
    zip(a, b, |a, b| mask(a > b))
}

pub(super) fn select(mask: U8x16, set: U8x16, clear: U8x16) -> U8x16 {
    array::from_fn(|lane| set[lane] & mask[lane] | clear[lane] & !mask[lane])
}

pub(super) fn shuffle(table: U8x16, indices: U8x16) -> U8x16 {
    gather(&table, indices)
}

pub(super) fn look_up(table: [U8x16; 2], indices: U8x16) -> U8x16 {
    gather(table.as_flattened(), indices)
}

pub(super) fn bitmask(mask: [U8x16; 2]) -> u32 {
    mask.as_flattened().iter().rev().fold(0, |bits, &byte| bits << 1 | u32::from(byte != 0))
}

fn zip(a: U8x16, b: U8x16, operation: impl Fn(u8, u8) -> u8) -> U8x16 {
    array::from_fn(|lane| operation(a[lane], b[lane]))
}

fn gather(table: &[u8], indices: U8x16) -> U8x16 {
    indices.map(|index| table.get(usize::from(index)).copied().unwrap_or(0))
}

fn mask(is_set: bool) -> u8 {
    if is_set { u8::MAX } else { 0 }
}
