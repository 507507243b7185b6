//! Fuzzes [`puzzle_fuzz::stickers`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::stickers::check(bytes));
