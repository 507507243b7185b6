//! Ctrl-C. A search that is interrupted still prints its best answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::answer::Exit;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// How long work has to wind up, when the command may also be waiting for input.
const GRACE: Duration = Duration::from_millis(500);

/// From now on Ctrl-C sets the flag instead of ending the process at once.
pub(crate) fn catch() {
    // If no handler can be set, Ctrl-C keeps its usual effect, which is good enough.
    let _ = flag::register(SIGINT, Arc::clone(&INTERRUPTED));
}

/// Ends the process soon after Ctrl-C, since a thread that waits on a pipe never sees the flag.
///
/// It is apart from [`catch`] because a thread takes longer to start than a cube does to solve.
pub(crate) fn watch() {
    let _ = thread::Builder::new().spawn(|| {
        while !happened() {
            thread::sleep(GRACE / 5);
        }
        thread::sleep(GRACE);
        std::process::exit(Exit::Interrupted as i32);
    });
}

pub(crate) fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
