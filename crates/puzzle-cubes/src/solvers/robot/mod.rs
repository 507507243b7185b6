//! The search for a robot's quickest plan.
//!
//! It is two-phase search, met in the middle. A solution is four parts:
//!
//! | Part | Is | Comes from |
//! |---|---|---|
//! | opening | The robot's first steps | A walk forward from the start |
//! | entry | Steps that reach the subgroup of phase 2 | A table of the cheapest |
//! | finish | Steps within that subgroup | Another |
//! | closing | The robot's last steps | A walk backward from the end |
//!
//! Each pair of an opening and a closing leaves one cube between them, which is looked up. Pairs are
//! tried from the cheapest up, on three axes, and on the inverse cube too.

mod automaton;
mod best;
mod entry_roots;
mod exact;
mod keys;
mod matcher;
mod path;
mod path_table;
mod reach;
mod search;
mod solver;
mod step_costs;
mod tables;
mod variant;
mod walk;

pub use solver::{Failure, Found, Solver};
pub use tables::Tables;
