//! The hot path, for the benchmarks.
