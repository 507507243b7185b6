//! Fuzzes [`puzzle_fuzz::table_headers`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::table_headers::check(bytes));
