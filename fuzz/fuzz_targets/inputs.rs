//! Fuzzes [`puzzle_fuzz::inputs`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::inputs::check(bytes));
