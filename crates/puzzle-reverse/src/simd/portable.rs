use super::kernel::{FlipMasks, Kernel, MASK_CELLS};

/// The kernel in plain code, for any CPU.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

/// The most numbers in a stack that has masks, and so its longest flip.
const FLIPS: usize = MASK_CELLS - 2;

impl Kernel for Portable {
    const HAS_FAST_MASKS: bool = false;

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
        (*new_values, *new_places) = (*values, *places);
        new_values[..count].reverse();
        let last = count as u8 - 1;
        for place in new_places {
            *place = last.checked_sub(*place).unwrap_or(*place);
        }
    }

    fn join_mask(self, values: &[u8; MASK_CELLS]) -> u32 {
        mask(|place| is_gap_after(values, place) && consecutive(values[0], values[place + 1]))
    }

    fn flip_masks(self, values: &[u8; MASK_CELLS], places: &[u8; MASK_CELLS]) -> FlipMasks {
        FlipMasks {
            gaps: mask(|place| is_gap_after(values, place)),
            front_apart: mask(|place| !consecutive(values[0], values[place + 1])),
            unlocked: mask(|place| allows_join(values, places, place)),
            backward_links: mask(|place| starts_backward_link(values, place)),
        }
    }
}

fn mask(is_set: impl Fn(usize) -> bool) -> u32 {
    (0..FLIPS).filter(|&place| is_set(place)).map(|place| 1 << place).sum()
}

fn consecutive(one: u8, other: u8) -> bool {
    one.abs_diff(other) == 1
}

fn is_gap_after(values: &[u8; MASK_CELLS], place: usize) -> bool {
    !consecutive(values[place], values[place + 1])
}

/// Whether a join can follow the flip that brings the value at `last` to the front.
fn allows_join(values: &[u8; MASK_CELLS], places: &[u8; MASK_CELLS], last: usize) -> bool {
    let front = usize::from(values[last]);
    [Some(front + 1), front.checked_sub(1)].into_iter().flatten().any(|neighbour| {
        // The neighbour needs a gap on its left, which is its right before the flip moves it.
        let place = usize::from(places[neighbour]);
        is_gap_after(values, if place > last { place - 1 } else { place })
    })
}

fn starts_backward_link(values: &[u8; MASK_CELLS], start: usize) -> bool {
    let run_end = |from| (from..FLIPS).find(|&place| is_gap_after(values, place));
    let starts_run = start == 0 || is_gap_after(values, start - 1);
    let Some(end) = run_end(start).filter(|&end| starts_run && end > start) else { return false };
    match run_end(end + 1) {
        Some(far_end) => far_end > end + 1 && consecutive(values[start], values[far_end]),
        // The plate's run has only one end.
        None => consecutive(values[start], values[end + 1]),
    }
}
