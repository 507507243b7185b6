//! What the solvers do to a stack, in vector registers and in plain code.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod kernel;
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_arch = "aarch64", target_arch = "wasm32"))]
mod vector128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use kernel::{FlipMasks, Kernel, MASK_CELLS};
pub(crate) use portable::Portable;
#[cfg(any(test, target_arch = "aarch64", target_arch = "wasm32"))]
pub(crate) use vector128::Vector128;
