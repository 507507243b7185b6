//! Finds a solution of joins alone, or proves that there is none. On the way it also finds
//! solutions that waste one flip near the end.
//!
//! Each long run about halves the chance that joins alone will finish, as in the
//! [beam search](super::beam), while most nodes of the tree of joins have many. So a depth-first
//! search that limits the long runs finds most solutions in a small part of the tree. It repeats
//! with a higher limit until it cuts nothing off. The last gaps of each stack are left to the
//! [exhaustive search](super::exhaustive).

mod depth_first;
mod endings;
mod expander;
mod node;
mod node_list;
mod pass;
mod search;
mod tree;

pub(super) use search::JoinsOnlySearch;
