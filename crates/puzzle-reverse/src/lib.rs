//! REVERSE, or pancake sorting.
#![no_std]
