//! The board as one side sees it: a graph with its piers as vertices and the cells as edges.

mod adjacency;
mod piers;
mod union_find;

pub(crate) use adjacency::{Adjacency, CellEdge};
pub(crate) use piers::{Pier, SHORES};
pub(crate) use union_find::UnionFind;
