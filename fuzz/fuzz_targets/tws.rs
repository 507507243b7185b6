//! Fuzzes [`puzzle_fuzz::tws`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::tws::check(bytes));
