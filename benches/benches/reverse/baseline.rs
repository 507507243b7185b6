//! The standard method: IDA* with the gap heuristic, updated in constant time for each child.

use puzzle_core::reverse::Stack;

/// A power of two, so that a remainder takes the place of each bounds check.
const CELLS: usize = 128;

struct Search {
    cells: [i32; CELLS],
    size: usize,
}

/// The length of a shortest solution.
pub fn distance(stack: &Stack) -> usize {
    assert!(stack.size() < CELLS);
    let number =
        |place: usize| stack.numbers().get(place).map_or(place as i32 + 1, |&n| i32::from(n));
    let mut search = Search { cells: std::array::from_fn(number), size: stack.size() };
    let gaps = stack.gaps() as i32;
    let mut length = gaps;
    while !search.solves(gaps, length, 0) {
        length += 1;
    }
    length as usize
}

fn gap(one: i32, other: i32) -> i32 {
    i32::from((one - other).abs() > 1)
}

impl Search {
    #[expect(clippy::range_plus_one, reason = "an inclusive range would slow the baseline")]
    fn solves(&mut self, gaps: i32, left: i32, last: usize) -> bool {
        if gaps == 0 {
            return true;
        }
        let front = self.cells[0];
        for count in (2..self.size % CELLS + 1).rev() {
            let below = self.cells[count];
            let after = gaps - gap(self.cells[count - 1], below) + gap(front, below);
            if after >= left || count == last {
                continue;
            }
            self.cells[..count].reverse();
            if self.solves(after, left - 1, count) {
                return true;
            }
            self.cells[..count].reverse();
        }
        false
    }
}
