//! Fuzzes [`puzzle_fuzz::saves`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::saves::check(bytes));
