/// Whether every CPU of the target has the 128-bit instructions that [`U8x32`](crate::U8x32) uses.
const TARGET_HAS_128_BITS: bool = cfg!(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
));

/// Which vector instructions an engine may use. Holding one is the proof that the CPU has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Simd {
    avx2: bool,
    vector128: bool,
}

impl Simd {
    /// Plain code, which runs everywhere.
    pub const PORTABLE: Self = Self { avx2: false, vector128: false };

    /// The best code that needs no detection: NEON on aarch64, and SIMD in WebAssembly that is
    /// built with `-C target-feature=+simd128`. Elsewhere it is [`Simd::PORTABLE`].
    pub const BASELINE: Self = Self { vector128: TARGET_HAS_128_BITS, ..Self::PORTABLE };

    /// The x86-64 code.
    ///
    /// # Safety
    ///
    /// The CPU and the operating system must support AVX2, BMI1, BMI2, LZCNT and POPCNT.
    #[allow(unsafe_code)]
    pub const unsafe fn avx2() -> Self {
        Self { avx2: true, ..Self::PORTABLE }
    }

    /// Whether AVX2, BMI1, BMI2, LZCNT and POPCNT may be used.
    pub fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Whether NEON or WebAssembly SIMD may be used.
    #[doc(hidden)]
    #[inline]
    pub fn has_vector128(self) -> bool {
        // The constant lets the compiler drop the vector code from a target that cannot use it.
        TARGET_HAS_128_BITS && self.vector128
    }
}

#[cfg(all(test, any(target_arch = "aarch64", target_arch = "wasm32")))]
mod tests {
    /// Otherwise the kernels' tests would pass without running one vector instruction.
    #[test]
    fn the_tests_are_built_with_vector_instructions() {
        assert!(super::Simd::BASELINE.has_vector128());
    }
}
