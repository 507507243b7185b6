//! Shannon's analogue machine. Each empty cell is a resistor, the side's own cells are wires, and a
//! battery lies between its shores.

use alloc::vec;
use alloc::vec::Vec;

use super::contracted_graph::ContractedGraph;
use crate::Board;

/// The solution is good enough once its squared error has fallen by this factor.
const TOLERANCE: f64 = 1e-18;
/// Voltages this close, as a ratio, are equal, so that rounding does not break a tie.
const TIE: f64 = 1.0 - 1e-6;

/// The lowest of the cells with the highest voltage across them.
pub(crate) fn choose(board: &Board) -> Option<usize> {
    let graph = ContractedGraph::new(board, board.to_move());
    let potentials = graph.potentials();
    let voltages = graph.edges.iter().map(|edge| {
        let [one, other] = edge.ends.map(|end| potentials[usize::from(end)]);
        (edge.cell.into(), (one - other).abs())
    });
    let highest = voltages.clone().map(|(_, voltage)| voltage).fold(0.0, f64::max);
    voltages.into_iter().find(|&(_, voltage)| voltage >= highest * TIE).map(|(cell, _)| cell)
}

impl ContractedGraph {
    /// The potential of each group, with the shores at 1 and 0.
    ///
    /// Kirchhoff's equations are solved by conjugate gradients, with Jacobi's preconditioner. That
    /// takes only the four basic operations, which round alike on every machine.
    fn potentials(&self) -> Vec<f64> {
        let weights = self.weights();
        let mut potentials = vec![0.0; weights.len()];
        potentials[usize::from(self.shores[0])] = 1.0;
        let mut residual = vec![0.0; weights.len()];
        self.outflows(&potentials, &mut residual);
        let error_of = |residual: &[f64]| -> f64 {
            residual
                .iter()
                .zip(&weights)
                .map(|(residual, weight)| residual * residual * weight)
                .sum()
        };
        let mut error = error_of(&residual);
        let good_enough = error * TOLERANCE;
        let (mut direction, mut change) = (vec![0.0; weights.len()], vec![0.0; weights.len()]);
        let mut momentum = 0.0;
        // Exact arithmetic would need at most one round for each group.
        for _ in 0..2 * weights.len() {
            if error <= good_enough {
                break;
            }
            for ((direction, residual), weight) in direction.iter_mut().zip(&residual).zip(&weights)
            {
                *direction = momentum * *direction - residual * weight;
            }
            let step_size = error / self.outflows(&direction, &mut change);
            add_scaled(&mut potentials, step_size, &direction);
            add_scaled(&mut residual, step_size, &change);
            let previous = core::mem::replace(&mut error, error_of(&residual));
            momentum = error / previous;
        }
        potentials
    }

    /// One over the number of resistors at each group, but 0 where the potential is not to change.
    fn weights(&self) -> Vec<f64> {
        let mut degrees = vec![0_u16; self.size.pier_count()];
        self.edges.iter().flat_map(|edge| edge.ends).for_each(|end| degrees[usize::from(end)] += 1);
        for shore in self.shores {
            degrees[usize::from(shore)] = 0;
        }
        let weight = |degree| if degree == 0 { 0.0 } else { 1.0 / f64::from(degree) };
        degrees.into_iter().map(weight).collect()
    }

    /// Writes the current that leaves each group at these `potentials`, and gives the power spent.
    fn outflows(&self, potentials: &[f64], outflows: &mut [f64]) -> f64 {
        outflows.fill(0.0);
        let mut power = 0.0;
        for edge in &self.edges {
            let [one, other] = edge.ends.map(usize::from);
            let current = potentials[one] - potentials[other];
            outflows[one] += current;
            outflows[other] -= current;
            power += current * current;
        }
        power
    }
}

fn add_scaled(values: &mut [f64], factor: f64, changes: &[f64]) {
    values.iter_mut().zip(changes).for_each(|(value, change)| *value += factor * change);
}
