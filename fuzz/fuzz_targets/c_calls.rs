//! Fuzzes [`puzzle_fuzz::c_calls`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::c_calls::check(bytes));
