//! Fuzzes [`puzzle_fuzz::boards`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::boards::check(bytes));
