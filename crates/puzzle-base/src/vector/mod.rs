//! Vectors of bytes in 128-bit registers, so that one kernel serves both NEON and WebAssembly.
//!
//! Each `backend` has the same operations on 16 bytes, and the one in plain code defines them.

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[path = "neon.rs"]
#[allow(unsafe_code)]
mod backend;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "simd128.rs"]
#[allow(unsafe_code)]
mod backend;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
#[path = "portable.rs"]
mod backend;
mod prefetch;
mod u8x32;

pub use prefetch::prefetch;
pub use u8x32::U8x32;
