//! Fuzzes [`puzzle_fuzz::scans`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::scans::check(bytes));
