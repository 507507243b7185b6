//! The shortest bridges that a side could still build.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::network::Network;
use crate::graph::{Adjacency, Pier};

/// The shortest routes to a place, or through it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Routes {
    /// How many empty cells each has.
    pub(super) length: u32,
    /// How many there are, which outgrows every integer.
    count: f64,
}

impl Routes {
    /// Longer than any route, and small enough to be added to.
    const NONE: Self = Self { length: 1 << 16, count: 0.0 };

    /// The shorter first, and then the more numerous, since they are harder to block.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        self.length.cmp(&other.length).then(other.count.total_cmp(&self.count))
    }
}

impl Network {
    /// Each cell that could still help the side, with the routes from shore to shore through it.
    pub(super) fn routes(&self) -> Vec<(usize, Routes)> {
        let adjacency = Adjacency::new(self.size, &self.links);
        let [from_start, from_goal] = self.shores.map(|shore| self.routes_from(&adjacency, shore));
        let through = |near: Pier, far: Pier| {
            let (before, after) = (from_start[usize::from(near)], from_goal[usize::from(far)]);
            Routes { length: before.length + 1 + after.length, count: before.count * after.count }
        };
        let cells = self.links.iter().map(|link| {
            let [one, other] = link.ends;
            let routes = core::cmp::min_by(through(one, other), through(other, one), Routes::rank);
            (link.cell.into(), routes)
        });
        cells.filter(|(_, routes)| routes.length < Routes::NONE.length).collect()
    }

    fn routes_from(&self, adjacency: &Adjacency, shore: Pier) -> Vec<Routes> {
        let mut routes = vec![Routes::NONE; self.size.pier_count()];
        routes[usize::from(shore)] = Routes { length: 0, count: 1.0 };
        adjacency.spread(shore, |near, _, far| {
            let (near, far) = (routes[usize::from(near)], &mut routes[usize::from(far)]);
            let is_new = far.length == Routes::NONE.length;
            if far.length > near.length {
                *far = Routes { length: near.length + 1, count: far.count + near.count };
            }
            is_new
        });
        routes
    }
}
