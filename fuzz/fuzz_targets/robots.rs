//! Fuzzes [`puzzle_fuzz::robots`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::robots::check(bytes));
