//! A stack that only joins have led to, held as the place of each value.
//!
//! A join makes no new gap, so the two values at any gap were neighbours at the root as well. A
//! node that knows which way each value faces can look up its left neighbour in a table of the
//! root. So it needs no array of values, and a flip changes each cell where it is.

use crate::stack_pair::PADDING;
use crate::stack_view::StackView;

const CELLS: usize = 128;

/// The most numbers in a node, whose values have padding before them as well as after.
pub(super) const MAX_SIZE: usize = CELLS - 2 * PADDING;

/// Where a value is: twice its place, plus 1 if it faces the other way than at the root.
///
/// It counts from `i8::MIN`, since SSE2 and AVX2 compare only signed bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell(i8);

impl Cell {
    fn at(place: usize) -> Self {
        Self(i8::MIN.wrapping_add_unsigned(2 * place as u8))
    }

    #[inline(always)]
    pub(super) fn place(self) -> u8 {
        self.0.abs_diff(i8::MIN) / 2
    }

    #[inline(always)]
    fn is_reversed(self) -> bool {
        self.0 & 1 == 1
    }

    /// This cell after the flip of all that lies before `target`.
    #[inline(always)]
    fn after_join(self, target: Self) -> Self {
        let end = target.0 & !1;
        Self(if self.0 < end { end.wrapping_add(i8::MAX).wrapping_sub(self.0) } else { self.0 })
    }
}

/// Which of its two consecutive values a join puts the front value beside.
#[derive(Clone, Copy)]
pub(super) enum Direction {
    Down,
    Up,
}

impl Direction {
    #[inline(always)]
    pub(super) fn new(is_up: bool) -> Self {
        if is_up { Self::Up } else { Self::Down }
    }
}

/// A flip that puts the value `front` beside `target`.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub(super) front: usize,
    pub(super) target: usize,
    cell: Cell,
}

impl Join {
    #[inline(always)]
    pub(super) fn count(self) -> usize {
        self.cell.place().into()
    }

    /// The entry for the side of the target that the flip cuts.
    #[inline(always)]
    pub(super) fn cut_in<T: Copy>(self, table: &PerSide<T>) -> T {
        table[self.target % CELLS][usize::from(self.cell.is_reversed())]
    }

    /// The entry for the smaller of the two values that it joins.
    #[inline(always)]
    pub(super) fn pair_in<T: Copy>(self, table: &PerValue<T>) -> T {
        table[self.front.min(self.target) % CELLS]
    }
}

pub(super) type PerValue<T> = [T; CELLS];

/// An entry for the left and for the right of each value, as it lies at the root.
pub(super) type PerSide<T> = PerValue<[T; 2]>;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Node {
    /// The padding, and then the cell of each value.
    cells: [Cell; CELLS],
    /// A bit for the direction of each join since the root, with the last join lowest.
    directions: u128,
    /// A bit for each [ending](super::endings) that can still follow.
    pub(super) endings: u64,
    front: u8,
    /// How many more long runs there are than at the root.
    pub(super) long_runs: i8,
}

impl Node {
    /// What fills a slot until a node is made there.
    pub(super) const BLANK: Self =
        Self { cells: [Cell(0); _], directions: 0, endings: 0, front: 0, long_runs: 0 };

    pub(super) fn root(stack: impl StackView, size: usize, endings: u64) -> Self {
        let place = |cell: usize| match cell.checked_sub(PADDING) {
            Some(value) if value < size => stack.place_of(value),
            Some(value) => value,
            // The values before 0 are a rising run at the very end, which no join can reach.
            None => CELLS - PADDING + cell,
        };
        let cells = core::array::from_fn(|cell| Cell::at(place(cell)));
        Self { cells, endings, front: stack.value_at(0) as u8, ..Self::BLANK }
    }

    /// The cells of the two values below the front value, and of the two above it.
    #[inline(always)]
    pub(super) fn cells_around_front(&self) -> [[Cell; 2]; 2] {
        let cells = &self.cells[usize::from(self.front)..][..5];
        [[cells[0], cells[1]], [cells[3], cells[4]]]
    }

    /// The join in `direction`, which this node must have.
    #[inline(always)]
    pub(super) fn join(&self, direction: Direction) -> Join {
        let front = usize::from(self.front);
        let target = front + 2 * direction as usize - 1;
        Join { front, target, cell: self.cells[(target + PADDING) % CELLS] }
    }

    /// This node after `join`, but with the same `endings` and `long_runs`.
    #[inline(always)]
    pub(super) fn after(&self, join: Join, neighbours: &PerSide<u8>) -> Self {
        let mut cells = self.cells;
        for cell in &mut cells {
            *cell = cell.after_join(join.cell);
        }
        Self {
            cells,
            directions: self.directions << 1 | u128::from(join.target > join.front),
            endings: self.endings,
            front: join.cut_in(neighbours),
            long_runs: self.long_runs,
        }
    }

    /// The directions of the joins that led here, of which there were `depth`.
    pub(super) fn directions(&self, depth: usize) -> impl Iterator<Item = Direction> {
        (0..depth).rev().map(|bit| Direction::new(self.directions >> bit & 1 == 1))
    }
}
