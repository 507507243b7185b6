/// Which vector instructions an engine may use. Holding one is the proof that the CPU has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Simd {
    avx2: bool,
}

impl Simd {
    /// Plain code, which runs everywhere.
    pub const PORTABLE: Self = Self { avx2: false };

    /// The x86-64 code.
    ///
    /// # Safety
    ///
    /// The CPU and the operating system must support AVX2, BMI1, BMI2, LZCNT and POPCNT.
    #[allow(unsafe_code)]
    pub const unsafe fn avx2() -> Self {
        Self { avx2: true }
    }

    /// Whether AVX2, BMI1, BMI2, LZCNT and POPCNT may be used.
    pub fn has_avx2(self) -> bool {
        self.avx2
    }
}
