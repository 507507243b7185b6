use core::array;

use puzzle_base::U8x32;

use super::kernel::{FlipMasks, Kernel, MASK_CELLS};

/// The kernel for NEON and WebAssembly, with 32 cells in two registers.
#[derive(Clone, Copy)]
pub(crate) struct Vector128;

impl Kernel for Vector128 {
    const HAS_FAST_MASKS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn flip<const N: usize>(
        self,
        [new_values, new_places]: &mut [[u8; N]; 2],
        values: &[u8; N],
        places: &[u8; N],
        count: usize,
    ) {
        // The remainder changes nothing, and spares the bounds checks.
        let count = count % N;
        if N == 32 {
            let sources = mirror(own_places(), count);
            load(values, 0).look_up(sources).store(&mut new_values.as_chunks_mut().0[0]);
        } else {
            *new_values = *values;
            for (index, new) in new_values.as_chunks_mut().0.iter_mut().enumerate() {
                // The flipped values that remain, of which these cells take the last 32.
                let Some(left) = count.checked_sub(32 * index) else { break };
                let taken = U8x32::splat(left.min(32) as u8);
                let window = load(values, left.saturating_sub(32));
                let reversed = window.look_up(taken - U8x32::splat(1) - own_places());
                taken.greater(own_places()).select(reversed, U8x32::load(new)).store(new);
            }
        }
        for (new, old) in new_places.as_chunks_mut().0.iter_mut().zip(places.as_chunks().0) {
            mirror(U8x32::load(old), count).store(new);
        }
    }

    #[inline(always)]
    fn join_mask(self, values: &[u8; MASK_CELLS]) -> u32 {
        let (front, values) = (U8x32::splat(values[0]), U8x32::load(values));
        let next_values = successors(values);
        (consecutive(front, next_values) & !consecutive(values, next_values)).bitmask()
    }

    /// Cell `i` of each vector is about the flip that cuts after place `i`.
    #[inline(always)]
    fn flip_masks(self, values: &[u8; MASK_CELLS], places: &[u8; MASK_CELLS]) -> FlipMasks {
        let (front, one) = (U8x32::splat(values[0]), U8x32::splat(1));
        let (values, places) = (U8x32::load(values), U8x32::load(places));
        let place_of = |values| places.look_up(values & U8x32::splat(31));
        let next_values = successors(values);
        let joined = consecutive(values, next_values);
        let gaps = !joined.bitmask() & u32::MAX >> 1;

        // For a join, the new front value's neighbour needs a gap on its left, which is its right
        // before the flip moves it. The neighbour of 0 wraps round to the last cell, which has no
        // such gap.
        let is_blocked = |place: U8x32| joined.look_up(place + place.greater(own_places()));
        let locked = is_blocked(place_of(values + one)) & is_blocked(place_of(values - one));

        // In a backward link, the value that would extend a long run at its start ends the next.
        let wanted = place_of(values + values - next_values);
        let gaps_so_far = prefix_sums(!joined & one);
        let in_next_run = gaps_so_far.look_up(wanted - one).equal(gaps_so_far + one);
        let plate = U8x32::splat(32 - gaps.leading_zeros() as u8);
        let ends_long_run = joined.look_up(wanted - one) & !wanted.greater(plate);
        let is_far_end = ends_long_run | wanted.equal(plate);

        FlipMasks {
            gaps,
            front_apart: !consecutive(front, next_values).bitmask(),
            unlocked: !locked.bitmask(),
            backward_links: (in_next_run & is_far_end).bitmask() & (gaps << 1 | 1) & !gaps,
        }
    }
}

/// The 32 cells from `start` on.
#[inline(always)]
fn load(cells: &[u8], start: usize) -> U8x32 {
    U8x32::load(&cells[start..][..32].as_chunks().0[0])
}

/// The place of each cell.
#[inline(always)]
fn own_places() -> U8x32 {
    U8x32::load(&array::from_fn(|cell| cell as u8))
}

/// Where a flip of `count` takes each of `places`.
#[inline(always)]
fn mirror(places: U8x32, count: usize) -> U8x32 {
    let count = U8x32::splat(count as u8);
    count.greater(places).select(count - U8x32::splat(1) - places, places)
}

#[inline(always)]
fn consecutive(one: U8x32, other: U8x32) -> U8x32 {
    one.abs_diff(other).equal(U8x32::splat(1))
}

/// Each cell's successor. The last is followed by a value that is far from any number.
#[inline(always)]
fn successors(cells: U8x32) -> U8x32 {
    let far = U8x32::load(&array::from_fn(|cell| if cell == 31 { 64 } else { 0 }));
    cells.look_up(own_places() + U8x32::splat(1)) | far
}

#[inline(always)]
fn prefix_sums(mut cells: U8x32) -> U8x32 {
    for distance in [1, 2, 4, 8, 16] {
        cells = cells + cells.look_up(own_places() - U8x32::splat(distance));
    }
    cells
}
