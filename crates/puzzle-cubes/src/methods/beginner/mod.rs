//! The beginner's method, as tutorials teach it.
//!
//! Each stage is a list of cases that a person can recognise from the front. The planner chooses
//! only what a person is free to choose: which piece comes next.

mod case;
mod cross;
mod last_layer;
mod rules;
mod sequences;
mod two_layers;

pub(super) use rules::{Beginner, is_between_twists};
