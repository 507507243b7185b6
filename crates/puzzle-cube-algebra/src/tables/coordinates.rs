//! Coordinates: parts of a state as small numbers. Each is 0 on the solved cube.
//!
//! - *twist*: the orientations of the first seven corners, in base 3.
//! - *flip*: the orientations of the first eleven edges, in base 2.
//! - *slice*: which four places hold the edges of the slice between U and D.
//! - *rank*: the order of up to eight pieces, as a count of inversions in the factorial base.

use crate::group::Cubies;

pub const TWISTS: usize = 2187;
pub const FLIPS: usize = 2048;
pub const SLICES: usize = 495;
/// The orders of the eight corners, or of the eight edges of U and D.
pub const RANKS: usize = 40_320;
/// The orders of the four slice edges.
pub const SLICE_RANKS: usize = 24;

/// The bit of an edge's byte that marks a slice edge, and the one that marks a flip.
pub const SLICE_BIT: u32 = 3;
pub const FLIP_BIT: u32 = 4;

/// The eight corner bytes as one number.
#[inline(always)]
pub fn corner_word(cubies: &Cubies) -> u64 {
    u64::from_le_bytes(cubies.corners.as_chunks().0[0])
}

/// One bit of each byte of `word`, gathered.
#[inline(always)]
fn byte_bits(word: u64, bit: u32) -> u32 {
    ((word >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

/// One bit of each of the twelve edges, gathered.
#[inline(always)]
pub fn edge_bits(cubies: &Cubies, bit: u32) -> u32 {
    let (halves, _) = cubies.edges.as_chunks();
    let half = |index: usize| byte_bits(u64::from_le_bytes(halves[index]), bit);
    (half(0) | half(1) << 8) & 0xfff
}

#[inline(always)]
pub fn twist(corner_word: u64) -> usize {
    let digits = corner_word >> 4 & 0x0003_0303_0303_0303;
    let pairs = (digits + 3 * (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    (pairs.wrapping_mul((1 << 48) + (9 << 32) + (81 << 16) + 729) >> 48) as usize
}

#[inline(always)]
pub fn flip(flip_bits: u32) -> usize {
    flip_bits as usize % FLIPS
}

#[inline(always)]
pub fn slice(slice_bits: u32) -> usize {
    usize::from(SLICE_NUMBERS.0[slice_bits as usize % 4096])
}

/// The places of the slice edges, as bits.
#[inline]
fn slice_places(slice: usize) -> u32 {
    u32::from(SLICE_NUMBERS.1[slice])
}

/// From places to slice coordinate, and back.
static SLICE_NUMBERS: ([u16; 4096], [u16; SLICES]) = {
    let (mut numbers, mut all_places) = ([0; 4096], [0; SLICES]);
    let (mut places, mut slice) = (4095_u16, 0);
    while slice < SLICES {
        if places.count_ones() == 4 {
            numbers[places as usize] = slice as u16;
            all_places[slice] = places;
            slice += 1;
        }
        places -= 1;
    }
    (numbers, all_places)
};

#[inline(always)]
pub fn rank(pieces: &[u8]) -> usize {
    let mut rank = 0;
    let mut seen = 0_u32;
    let mut weight = 1;
    for (place, piece) in pieces.iter().map(|byte| byte & 15).enumerate() {
        rank += (seen >> piece).count_ones() as usize * weight;
        seen |= 1 << piece;
        weight *= place + 1;
    }
    rank
}

/// Reorders `pieces`, which are ascending, to have this rank.
pub fn unrank(pieces: &mut [u8], rank: usize) {
    let mut weight: usize = (1..=pieces.len()).product();
    for place in (0..pieces.len()).rev() {
        weight /= place + 1;
        let greater_before = rank / weight % (place + 1);
        pieces[place - greater_before..=place].rotate_left(1);
    }
}

/// A state with this twist and all else solved.
pub fn with_twist(mut twist: usize) -> Cubies {
    let mut cubies = Cubies::SOLVED;
    let mut total = 0;
    for corner in &mut cubies.corners[..7] {
        *corner |= ((twist % 3) as u8) << 4;
        total += twist % 3;
        twist /= 3;
    }
    cubies.corners[7] |= (((3 - total % 3) % 3) as u8) << 4;
    cubies
}

/// `cubies` with the edges at the places in `flip_bits` flipped.
#[inline]
pub fn flipped(mut cubies: Cubies, flip_bits: u32) -> Cubies {
    for (place, edge) in cubies.edges.iter_mut().enumerate() {
        *edge ^= ((flip_bits >> place & 1) as u8) << FLIP_BIT;
    }
    cubies
}

/// The orientations of all twelve edges, the last of which follows from the others.
#[inline]
pub fn flip_bits(flip: usize) -> u32 {
    flip as u32 | (flip.count_ones() % 2) << 11
}

/// A state with its slice edges in these places and this order, and nothing flipped.
pub fn with_slice(slice: usize, slice_rank: usize) -> Cubies {
    let mut pieces = Cubies::SOLVED.edges;
    unrank(&mut pieces[8..12], slice_rank);
    let mut next = [0, 8];
    let mut cubies = Cubies::SOLVED;
    for (place, edge) in cubies.edges[..12].iter_mut().enumerate() {
        let next = &mut next[(slice_places(slice) >> place & 1) as usize];
        *edge = pieces[*next];
        *next += 1;
    }
    cubies
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_coordinate_reads_back() {
        assert!((0..TWISTS).all(|n| twist(corner_word(&with_twist(n))) == n));
        assert!((0..SLICES).all(|n| slice(edge_bits(&with_slice(n, 5), SLICE_BIT)) == n));
        let with_flip = |n| flipped(Cubies::SOLVED, flip_bits(n));
        assert!((0..FLIPS).all(|n| flip(edge_bits(&with_flip(n), FLIP_BIT)) == n));
        for n in 0..RANKS {
            let mut pieces = [0, 1, 2, 3, 4, 5, 6, 7];
            unrank(&mut pieces, n);
            assert_eq!(rank(&pieces), n);
        }
        assert_eq!(with_slice(0, 0), Cubies::SOLVED);
    }
}
