//! The bridgit benchmark.

fn main() {}
