//! Fuzzes [`puzzle_fuzz::stacks`].
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzle_fuzz::stacks::check(bytes));
