//! Fuzzes [`puzzle_fuzz::moves`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::moves::check(bytes));
