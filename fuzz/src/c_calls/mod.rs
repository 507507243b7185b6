//! Any sequence of C calls that keeps the header's contract gets what the header promises.
//!
//! No call panics or writes past its buffer. A failure changes no handle, makes none, and is
//! explained by the last error. What is accepted as a cube or a stack is solved.
#![allow(unsafe_code, reason = "it acts as a C program")]

mod arguments;
mod caller;
mod functions;
mod handle_arguments;
mod handles;
mod named_options;
mod scan_arguments;
mod solving;

use caller::Caller;

/// Reads `bytes` as a program: which function to call, then its arguments, and so on to the end.
pub fn check(bytes: &[u8]) {
    let mut caller = Caller::new(bytes);
    while !caller.is_done() {
        let index = usize::from(caller.byte());
        let calls = [functions::ALL, solving::ALL, named_options::ALL, functions::LAST];
        let call = calls.into_iter().flatten().cycle().nth(index).unwrap();
        call(&mut caller);
    }
}
