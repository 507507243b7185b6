/// Starts to bring the memory at `address` into the cache, where the target has a way to.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch(address: usize) {
    let address = core::ptr::without_provenance::<u8>(address);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the target has SSE, and a prefetch reads nothing that a program can observe.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch reads nothing that a program can observe, and never faults.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
