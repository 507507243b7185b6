//! Picks the kernel at run time.

/// Evaluates `$work` with `$kernel` bound to the best kernel that `$simd` allows.
macro_rules! with_kernel {
    ($simd:expr, |$kernel:ident| $work:expr) => {
        match $simd {
            #[cfg(target_arch = "x86_64")]
            simd if simd.has_avx2() => {
                let $kernel = $crate::solvers::simd::Avx2::new(simd);
                $work
            }
            #[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
            simd if cfg!(all(feature = "small-download", target_feature = "simd128"))
                || simd.has_vector128() =>
            {
                let $kernel = $crate::solvers::simd::Vector128;
                $work
            }
            _ => {
                let $kernel = $crate::solvers::simd::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_kernel;
