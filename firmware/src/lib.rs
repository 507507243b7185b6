//! The handle-free calls of `libpuzzles` for firmware: check, apply and solve.
//!
//! It has no allocator and its own panic handler, so it builds only while the cube's engine needs
//! neither `alloc` nor `std`. The contract of its functions is that of `puzzle-ffi`.
#![no_std]
#![allow(non_camel_case_types, reason = "types have the names that C knows them by")]
#![allow(clippy::missing_safety_doc, reason = "the one contract is stated in `puzzle-ffi`")]

mod host;
#[path = "../../crates/puzzle-ffi/src/portable/mod.rs"]
pub mod portable;

unsafe extern "C" {
    /// The C library's, or the firmware's own.
    safe fn abort() -> !;
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
