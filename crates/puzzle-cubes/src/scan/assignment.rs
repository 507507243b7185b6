//! The assignment problem, by the Hungarian method.

/// The stickers at the corners, or at the edges.
const MAX_ROWS: usize = 24;

/// The cheapest way to give each row a column of its own.
pub(super) struct Assignment {
    /// The column of each row.
    pub(super) columns: [u8; MAX_ROWS],
    row_prices: [i16; MAX_ROWS],
    column_prices: [i16; MAX_ROWS],
}

impl Assignment {
    /// Solves a square problem. Any one cost of each row must sum to an `i16`.
    pub(super) fn solve(count: usize, cost: impl Fn(usize, usize) -> i16) -> Self {
        const NONE: u8 = u8::MAX;
        let mut solved = Self {
            columns: [NONE; MAX_ROWS],
            row_prices: [0; MAX_ROWS],
            column_prices: [0; MAX_ROWS],
        };
        let mut rows = [NONE; MAX_ROWS];
        for start in 0..count {
            // Dijkstra's search from the new row, through taken columns, to a free one.
            let (mut distances, mut reached_from) = ([i16::MAX; MAX_ROWS], [NONE; MAX_ROWS]);
            let (mut row, mut visited) = (start, 0_u32);
            let mut column = 0;
            while row != usize::from(NONE) {
                let mut step = i16::MAX;
                for next in (0..count).filter(|next| visited >> next & 1 == 0) {
                    let distance = solved.excess(row, next, cost(row, next));
                    if distance < distances[next] {
                        (distances[next], reached_from[next]) = (distance, row as u8);
                    }
                    if distances[next] < step || distances[next] == step && rows[next] == NONE {
                        (step, column) = (distances[next], next);
                    }
                }
                solved.row_prices[start] += step;
                for other in 0..count {
                    if visited >> other & 1 == 1 {
                        solved.row_prices[usize::from(rows[other])] += step;
                        solved.column_prices[other] -= step;
                    } else {
                        distances[other] -= step;
                    }
                }
                visited |= 1 << column;
                row = rows[column].into();
            }
            // Each row on the path moves to the column that was reached from it.
            while column != usize::from(NONE) {
                rows[column] = reached_from[column];
                let taken = &mut solved.columns[usize::from(rows[column])];
                column = core::mem::replace(taken, column as u8).into();
            }
        }
        solved
    }

    /// The cost of the cheapest assignment.
    pub(super) fn total(&self) -> i16 {
        self.row_prices.iter().zip(self.column_prices).map(|(row, column)| row + column).sum()
    }

    /// The reduced cost of a cell: any assignment costs the total plus those of its cells.
    /// It is never negative.
    pub(super) fn excess(&self, row: usize, column: usize, cost: i16) -> i16 {
        cost - self.row_prices[row] - self.column_prices[column]
    }
}
