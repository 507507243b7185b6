//! REVERSE, or pancake sorting.
