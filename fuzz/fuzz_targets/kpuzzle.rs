//! Fuzzes [`puzzle_fuzz::kpuzzle`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::kpuzzle::check(bytes));
