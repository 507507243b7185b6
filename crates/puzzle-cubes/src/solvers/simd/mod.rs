//! The operations on a state that the searches need, in vector code and in portable code.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod dispatch;
mod kernel;
#[allow(unsafe_code)]
mod portable;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_arch = "aarch64", target_arch = "wasm32"))]
mod vector128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use dispatch::with_kernel;
pub(crate) use kernel::Kernel;
pub(crate) use portable::Portable;
#[cfg(any(test, target_arch = "aarch64", target_arch = "wasm32"))]
pub(crate) use vector128::Vector128;
