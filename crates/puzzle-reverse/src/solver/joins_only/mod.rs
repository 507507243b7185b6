//! A search for solutions that waste no flip, or one near the end. It proves nothing.
//!
//! Each long run about halves the chance that joins alone will finish, as in the
//! [beam search](super::beam), while most nodes of the tree of joins have many. So a depth-first
//! search that limits the long runs finds most solutions in a small part of the tree. It repeats
//! with an ever higher limit, and leaves the last gaps of each stack to the exhaustive search.

mod depth_first;
mod endings;
mod expander;
mod node;
mod node_list;
mod pass;
mod search;
mod tree;

pub(super) use search::JoinsOnlySearch;
