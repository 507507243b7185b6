//! The handle-free calls of `libpuzzles` for firmware: scan, check, apply, solve and plan.
//!
//! It has no allocator and its own panic handler, so it builds only while the cube's engine needs
//! neither `alloc` nor `std`. The contract of its functions is that of `puzzle-ffi`.
//!
//! The features `medium` and `small` choose a solver with smaller tables.
#![no_std]

mod exports;
mod library;
#[cfg_attr(any(feature = "medium", feature = "small"), path = "solver/smaller.rs")]
#[cfg_attr(not(any(feature = "medium", feature = "small")), path = "solver/large.rs")]
mod solver;

unsafe extern "C" {
    /// The C library's, or the firmware's own.
    safe fn abort() -> !;
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
