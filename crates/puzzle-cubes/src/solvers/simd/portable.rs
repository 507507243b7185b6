use puzzle_cube_algebra::tables::coordinates as coordinate;

use super::kernel::Kernel;
use crate::model::Cubies;

/// The kernel that runs everywhere, and that defines what the others must do.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type State = Cubies;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, cubies: &Cubies) -> Cubies {
        *cubies
    }

    #[inline(always)]
    fn then(self, first: Cubies, next: Cubies) -> Cubies {
        first.then(&next)
    }

    #[inline(always)]
    fn permute(self, first: Cubies, mut next: Cubies) -> Cubies {
        for edge in &mut next.edges[..12] {
            *edge = first.edges[usize::from(*edge % 16)];
        }
        for corner in &mut next.corners[..8] {
            *corner = first.corners[usize::from(*corner % 16)];
        }
        next
    }

    #[inline(always)]
    fn corner_word(self, state: Cubies) -> u64 {
        coordinate::corner_word(&state)
    }

    #[inline(always)]
    fn edge_words(self, state: Cubies) -> (u64, u32) {
        let bytes = u128::from_le_bytes(state.edges);
        (bytes as u64, (bytes >> 64) as u32)
    }

    #[inline(always)]
    fn edge_bits(self, state: Cubies, bit: u32) -> u32 {
        coordinate::edge_bits(&state, bit)
    }

    #[inline(always)]
    fn ranks(self, state: Cubies) -> [usize; 3] {
        let Cubies { edges, corners } = state;
        [
            coordinate::rank(&corners[..8]),
            coordinate::rank(&edges[..8]),
            coordinate::rank(&edges[8..12]),
        ]
    }

    #[inline(always)]
    fn prefetch(self, table: &[u8], index: usize) {
        puzzle_base::prefetch(table.as_ptr().addr().wrapping_add(index));
    }
}
