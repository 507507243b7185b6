//! Fuzzes [`puzzle_fuzz::sol`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::sol::check(bytes));
