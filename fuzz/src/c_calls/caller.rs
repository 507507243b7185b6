//! The state of the C program, and what it checks after each call.

use std::any::Any;
use std::ffi::{CStr, CString};
use std::ptr;

use puzzles::Status;
use puzzles::last_error::{puzzles_last_error_kind, puzzles_last_error_message};
use puzzles::portable::status::puzzles_status_name;

use super::handles::Handles;
use crate::errors;

/// One call, with its arguments generated from the caller's bytes.
pub type Call = fn(&mut Caller<'_>);

type Check = Box<dyn FnOnce(&mut Caller<'_>, Status)>;

pub struct Caller<'a> {
    bytes: &'a [u8],
    pub handles: Handles,
    /// What calls have printed, for later calls to read.
    pub texts: Vec<CString>,
    /// The length of the last array or buffer, which the next argument gives.
    pub length: usize,
    memory: Vec<Box<dyn Any>>,
    checks: Vec<Check>,
}

impl<'a> Caller<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (texts, memory, checks) = Default::default();
        Self { bytes, handles: Handles::new(), texts, length: 0, memory, checks }
    }

    pub fn is_done(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The next byte, or zero after the last.
    pub fn byte(&mut self) -> u8 {
        self.bytes.split_off_first().copied().unwrap_or(0)
    }

    /// The next `count` bytes, or all that are left.
    pub fn bytes(&mut self, count: usize) -> &'a [u8] {
        self.bytes.split_off(..count.min(self.bytes.len())).unwrap_or_default()
    }

    /// A pointer to `items`, which stays valid until the call has been checked.
    pub fn keep_alive<T: 'static>(&mut self, mut items: Vec<T>) -> *mut T {
        let start = items.as_mut_ptr();
        self.memory.push(Box::new(items));
        start
    }

    pub fn check_after_call(&mut self, check: impl FnOnce(&mut Caller<'_>, Status) + 'static) {
        self.checks.push(Box::new(check));
    }

    /// Checks the call that gave `status`.
    pub fn finish_call(&mut self, status: Status) {
        if status != Status::Ok {
            check_failure(status);
        }
        for check in std::mem::take(&mut self.checks) {
            check(self, status);
        }
        self.memory.clear();
    }
}

fn check_failure(status: Status) {
    let [kind, message] = [puzzles_last_error_kind, puzzles_last_error_message].map(|read| {
        let mut text = [0_u8; 4096];
        // SAFETY: the capacity is that of the array.
        let status = unsafe { read(text.as_mut_ptr().cast(), text.len(), ptr::null_mut()) };
        assert_eq!(status, Status::Ok);
        CStr::from_bytes_until_nul(&text).unwrap().to_owned()
    });
    // SAFETY: a name is static and terminated.
    let name = unsafe { CStr::from_ptr(puzzles_status_name(status as i32)) };
    assert!(name == &*kind && status != Status::Panic, "{status:?}, {kind:?}: {message:?}");
    errors::check_printable(message.to_str().unwrap());
}
