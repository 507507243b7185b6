use super::memory::LeUint;
use crate::group::Metric;

/// The bit layout of a phase-1 pruning entry. An entry says what every step does to the distance,
/// so a child can be pruned without a look-up of its own.
///
/// From the low end: four bits of distance; a bit for each step that changes the distance; and a
/// bit for each *clique* whose changes lower it. A clique is a group of steps that are one step
/// apart, like `R`, `R2` and `R'`, so one cannot lower the distance while another raises it.
#[derive(Clone, Copy)]
pub struct Phase1EntryFormat {
    pub steps: usize,
    pub clique: usize,
}

impl Phase1EntryFormat {
    pub const DISTANCE_BITS: usize = 4;

    #[inline]
    pub const fn new(metric: Metric) -> Self {
        let (steps, clique) = match metric {
            Metric::Htm | Metric::Stm => (18, 3),
            Metric::Qtm => (12, 1),
            Metric::Axial => (45, 15),
            Metric::AxialQtm => (24, 1),
        };
        Self { steps, clique }
    }

    /// Whether there are more steps than face turns.
    #[inline(always)]
    pub const fn turns_two_faces(self) -> bool {
        self.steps > 18
    }

    #[inline(always)]
    pub const fn bytes(self) -> usize {
        if self.turns_two_faces() { 8 } else { 4 }
    }

    #[inline(always)]
    pub fn read(self, table: &[u8], index: usize) -> u64 {
        if self.bytes() == 4 {
            bytemuck::must_cast::<_, LeUint<4>>(table.as_chunks::<4>().0[index]).bits()
        } else {
            bytemuck::must_cast::<_, LeUint<8>>(table.as_chunks::<8>().0[index]).bits()
        }
    }

    #[inline(always)]
    pub fn distance(entry: u64) -> u8 {
        entry as u8 & 15
    }

    /// The steps after which the distance is less than `left`. Bits past the last step mean
    /// nothing.
    #[inline(always)]
    pub fn steps_within(self, entry: u64, left: u8) -> u64 {
        let changes = entry >> Self::DISTANCE_BITS;
        let signs = changes >> self.steps;
        let nearer = match self.clique {
            3 => SPREAD_BY_3[signs as usize % 64],
            15 => SPREAD_BY_15[signs as usize % 64],
            _ => signs,
        };
        // Masks instead of branches, since the case is unpredictable.
        let distance = Self::distance(entry);
        let slack_of = |slack: u8| u64::from(distance + slack <= left).wrapping_neg();
        changes & nearer & slack_of(0) | (!changes | nearer) & slack_of(1) | slack_of(2)
    }
}

static SPREAD_BY_3: [u64; 64] = spread_by(3);
static SPREAD_BY_15: [u64; 64] = spread_by(15);

/// For each number, the same with every bit repeated `times`.
const fn spread_by(times: u32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut number = 1;
    while number < table.len() {
        table[number] = (table[number / 2] << times) + (number as u64 % 2) * ((1 << times) - 1);
        number += 1;
    }
    table
}
