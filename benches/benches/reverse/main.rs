//! The reverse benchmark.

fn main() {}
