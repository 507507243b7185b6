use core::arch::x86_64::{
    __m256i, _mm256_abs_epi8, _mm256_add_epi8, _mm256_alignr_epi8, _mm256_and_si256,
    _mm256_andnot_si256, _mm256_blendv_epi8, _mm256_broadcastb_epi8, _mm256_castsi256_si128,
    _mm256_cmpeq_epi8, _mm256_cmpgt_epi8, _mm256_loadu_si256, _mm256_loadu2_m128i, _mm256_min_epu8,
    _mm256_movemask_epi8, _mm256_or_si256, _mm256_permute2x128_si256, _mm256_set1_epi8,
    _mm256_setzero_si256, _mm256_shuffle_epi8, _mm256_slli_epi16, _mm256_slli_si256,
    _mm256_storeu_si256, _mm256_sub_epi8, _mm256_subs_epu8,
};

use puzzle_base::Simd;

use super::kernel::{FlipMasks, Kernel, MASK_CELLS};

/// The kernel for x86-64, with 32 cells in a register.
///
/// A value exists only if the CPU has the instructions, which is all that its methods need.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn new(simd: Simd) -> Option<Self> {
        simd.has_avx2().then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    const HAS_FAST_MASKS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves the CPU features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn flip<const N: usize>(
        self,
        flipped: &mut [[u8; N]; 2],
        values: &[u8; N],
        places: &[u8; N],
        count: usize,
    ) {
        // SAFETY: `self` proves the CPU features.
        unsafe { flip(flipped, values, places, count) }
    }

    #[inline(always)]
    fn join_mask(self, values: &[u8; MASK_CELLS]) -> u32 {
        // SAFETY: `self` proves the CPU features.
        unsafe { join_mask(values) }
    }

    #[inline(always)]
    fn flip_masks(self, values: &[u8; MASK_CELLS], places: &[u8; MASK_CELLS]) -> FlipMasks {
        // SAFETY: `self` proves the CPU features.
        unsafe { flip_masks(values, places) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn flip<const N: usize>(
    flipped: &mut [[u8; N]; 2],
    values: &[u8; N],
    places: &[u8; N],
    count: usize,
) {
    // The remainder changes nothing, and spares the bounds checks.
    let count = count % N;
    if N == 32 {
        let arrays = flipped.as_flattened_mut().as_chunks_mut().0;
        let FlipShuffle { own_lane, other_lane, last_place } = &FLIP_SHUFFLES[count];
        let (values, places) = (load(&values.as_chunks().0[0]), load(&places.as_chunks().0[0]));
        let swapped = _mm256_permute2x128_si256::<0x01>(values, values);
        let halves = (
            _mm256_shuffle_epi8(values, load(own_lane)),
            _mm256_shuffle_epi8(swapped, load(other_lane)),
        );
        store(&mut arrays[0], _mm256_or_si256(halves.0, halves.1));
        // Negative, with the high bit that picks the old place, past the end of the flip.
        let mirrored = _mm256_sub_epi8(load(last_place), places);
        return store(&mut arrays[1], _mm256_blendv_epi8(mirrored, places, mirrored));
    }
    let counts = _mm256_set1_epi8(count as i8);
    let (zero, minus_one) = (_mm256_setzero_si256(), _mm256_set1_epi8(-1));
    let in_lane = load(&core::array::from_fn(|cell| cell as u8 % 16));

    for (index, old) in values.as_chunks().0.iter().enumerate() {
        // A shuffle stays within 16 bytes, so each lane loads the window that it takes from.
        let first = 32 * index;
        let window = |end: usize| &values[count.saturating_sub(end).min(N - 16)..][..16];
        let (low, high) = (window(first + 16), window(first + 32));
        // SAFETY: each slice holds 16 bytes.
        let windows = unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) };
        let lane_start = load(&core::array::from_fn(|cell| (first + cell / 16 * 16) as u8));
        let reversed = _mm256_min_epu8(_mm256_subs_epu8(counts, lane_start), _mm256_set1_epi8(16));
        // Negative, with the high bit that picks the old value, past the end of the flip.
        let sources = _mm256_sub_epi8(_mm256_add_epi8(reversed, minus_one), in_lane);
        let new = _mm256_blendv_epi8(_mm256_shuffle_epi8(windows, sources), load(old), sources);
        store(&mut flipped[0].as_chunks_mut().0[index], new);
    }

    let new_places = flipped[1].as_chunks_mut().0;
    for (new, old) in new_places.iter_mut().zip(places.as_chunks().0) {
        let from_end = _mm256_subs_epu8(counts, load(old));
        let stays = _mm256_cmpeq_epi8(from_end, zero);
        store(new, _mm256_blendv_epi8(_mm256_add_epi8(from_end, minus_one), load(old), stays));
    }
}

/// The shuffles that flip a stack of 32 cells.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct FlipShuffle {
    /// What each cell takes from its own lane, and from the other one.
    own_lane: [u8; 32],
    other_lane: [u8; 32],
    /// The last place that the flip moves, in every cell.
    last_place: [u8; 32],
}

static FLIP_SHUFFLES: [FlipShuffle; 32] = {
    const NOTHING: [u8; 32] = [0x80; 32];
    let mut shuffles =
        [FlipShuffle { own_lane: NOTHING, other_lane: NOTHING, last_place: [0; 32] }; 32];
    let mut index = 0;
    while index < 32 * 32 {
        let (count, cell) = (index / 32, index % 32);
        let shuffle = &mut shuffles[count];
        let source = if cell < count { count - 1 - cell } else { cell };
        let lane =
            if source / 16 == cell / 16 { &mut shuffle.own_lane } else { &mut shuffle.other_lane };
        lane[cell] = source as u8 % 16;
        shuffle.last_place[cell] = (count as u8).wrapping_sub(1);
        index += 1;
    }
    shuffles
};

/// Each cell's successor. The last is followed by a value that is far from any number.
#[inline]
#[target_feature(enable = "avx2")]
fn successors(cells: __m256i) -> __m256i {
    let next_lanes = _mm256_permute2x128_si256::<0x21>(cells, _mm256_set1_epi8(64));
    _mm256_alignr_epi8::<1>(next_lanes, cells)
}

/// The first cell, in every cell.
#[inline]
#[target_feature(enable = "avx2")]
fn front(cells: __m256i) -> __m256i {
    _mm256_broadcastb_epi8(_mm256_castsi256_si128(cells))
}

#[inline]
#[target_feature(enable = "avx2")]
fn join_mask(values: &[u8; 32]) -> u32 {
    let values = load(values);
    let (front, next_values) = (front(values), successors(values));
    let distance = |from| _mm256_abs_epi8(_mm256_sub_epi8(next_values, from));
    let at_gap = _mm256_min_epu8(distance(values), _mm256_set1_epi8(2));
    _mm256_movemask_epi8(_mm256_cmpgt_epi8(at_gap, distance(front))) as u32
}

/// Cell `i` of each vector is about the flip that cuts after place `i`.
#[inline]
#[target_feature(enable = "avx2")]
fn flip_masks(values: &[u8; 32], places: &[u8; 32]) -> FlipMasks {
    let one = _mm256_set1_epi8(1);
    let consecutive = |a, b| _mm256_cmpeq_epi8(_mm256_abs_epi8(_mm256_sub_epi8(a, b)), one);
    let bits = |cells| _mm256_movemask_epi8(cells) as u32;
    let (front, values, places) = (_mm256_set1_epi8(values[0] as i8), load(values), load(places));
    let own_place = load(&core::array::from_fn(|cell| cell as u8));
    let next_values = successors(values);
    let joined = consecutive(values, next_values);
    let gaps = !bits(joined) & u32::MAX >> 1;

    // For a join, the new front value's neighbour needs a gap on its left, which is its right
    // before the flip moves it. The neighbour of 0 wraps round to the last cell, which has no such
    // gap.
    let is_blocked = |neighbours| {
        let place = look_up(places, _mm256_and_si256(neighbours, _mm256_set1_epi8(31)));
        look_up(joined, _mm256_add_epi8(place, _mm256_cmpgt_epi8(place, own_place)))
    };
    let (larger, smaller) = (_mm256_add_epi8(values, one), _mm256_sub_epi8(values, one));
    let locked = _mm256_and_si256(is_blocked(larger), is_blocked(smaller));

    // In a backward link, the value that would extend a long run at its start ends the next one.
    let wanted = _mm256_sub_epi8(_mm256_add_epi8(values, values), next_values);
    let wanted = look_up(places, _mm256_and_si256(wanted, _mm256_set1_epi8(31)));
    let before_wanted = _mm256_sub_epi8(wanted, one);
    let gaps_so_far = prefix_sums(_mm256_andnot_si256(joined, one));
    let one_more_gap = _mm256_add_epi8(gaps_so_far, one);
    let in_next_run = _mm256_cmpeq_epi8(look_up(gaps_so_far, before_wanted), one_more_gap);
    let plate = _mm256_set1_epi8(32 - gaps.leading_zeros() as i8);
    let ends_long_run =
        _mm256_andnot_si256(_mm256_cmpgt_epi8(wanted, plate), look_up(joined, before_wanted));
    let is_far_end = _mm256_or_si256(ends_long_run, _mm256_cmpeq_epi8(wanted, plate));
    let backward_links = bits(_mm256_and_si256(in_next_run, is_far_end)) & (gaps << 1 | 1) & !gaps;

    FlipMasks {
        gaps,
        front_apart: !bits(consecutive(front, next_values)),
        unlocked: !bits(locked),
        backward_links,
    }
}

/// The cells of `table` at `indices` below 32, and 0 for a negative one.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: __m256i, indices: __m256i) -> __m256i {
    let low = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x00>(table, table), indices);
    let high = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x11>(table, table), indices);
    _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(indices))
}

#[inline]
#[target_feature(enable = "avx2")]
fn prefix_sums(cells: __m256i) -> __m256i {
    let sums = _mm256_add_epi8(cells, _mm256_slli_si256::<1>(cells));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<2>(sums));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<4>(sums));
    let sums = _mm256_add_epi8(sums, _mm256_slli_si256::<8>(sums));
    let low_lane_moved_up = _mm256_permute2x128_si256::<0x08>(sums, sums);
    _mm256_add_epi8(sums, _mm256_shuffle_epi8(low_lane_moved_up, _mm256_set1_epi8(15)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(cells: &[u8; 32]) -> __m256i {
    // SAFETY: the array holds 32 bytes.
    unsafe { _mm256_loadu_si256(cells.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(cells: &mut [u8; 32], vector: __m256i) {
    // SAFETY: the array holds 32 bytes.
    unsafe { _mm256_storeu_si256(cells.as_mut_ptr().cast(), vector) }
}
