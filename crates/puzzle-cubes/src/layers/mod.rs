//! The beginner's method.
