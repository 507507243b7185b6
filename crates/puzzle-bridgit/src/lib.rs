//! Bridg-It.
#![no_std]
