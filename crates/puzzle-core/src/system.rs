//! What the machine offers: vector instructions, randomness, its name and its cache folder.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use crate::{Rng, Simd};

/// The best vector code for this CPU, or the portable code if `PUZZLES_SIMD` is `off`.
pub fn simd() -> Simd {
    static CHOSEN: LazyLock<Simd> = LazyLock::new(|| {
        let off = env::var("PUZZLES_SIMD").is_ok_and(|word| word.eq_ignore_ascii_case("off"));
        if off { Simd::PORTABLE } else { detect_simd() }
    });
    *CHOSEN
}

#[allow(unsafe_code)]
fn detect_simd() -> Simd {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: every feature that `Simd::avx2` asks for was just detected.
        return unsafe { Simd::avx2() };
    }
    Simd::BASELINE
}

/// The generator that `seed` names or, with none, one with 256 bits of the system's randomness.
pub fn rng(seed: Option<u64>) -> Rng {
    seed.map_or_else(|| Rng::from_entropy(entropy()), Rng::from_seed)
}

pub(crate) fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    if getrandom::fill(&mut bytes).is_err() {
        // The standard library's hash keys are 128 random bits, and it has other sources for them.
        let keys = RandomState::new();
        for (index, word) in bytes.chunks_exact_mut(8).enumerate() {
            word.copy_from_slice(&keys.hash_one(index).to_le_bytes());
        }
    }
    bytes
}

#[cfg(target_os = "linux")]
pub(crate) fn host_name() -> Option<String> {
    Some(std::fs::read_to_string("/proc/sys/kernel/hostname").ok()?.trim_end().to_owned())
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn host_name() -> Option<String> {
    sysinfo::System::host_name()
}

/// The folder in which this platform keeps the user's caches.
#[cfg(feature = "cube")]
pub(crate) fn cache_folder() -> Option<std::path::PathBuf> {
    let named_by = |variable| Some(env::var_os(variable)?.into());
    let (named, in_home): (Option<std::path::PathBuf>, _) = if cfg!(windows) {
        (named_by("LOCALAPPDATA"), r"AppData\Local")
    } else if cfg!(target_vendor = "apple") {
        (None, "Library/Caches")
    } else {
        (named_by("XDG_CACHE_HOME"), ".cache")
    };
    named.filter(|path| path.is_absolute()).or_else(|| Some(env::home_dir()?.join(in_home)))
}
