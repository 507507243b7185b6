//! Ctrl-C. A search that is interrupted still prints its best answer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::answer::Exit;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How long work has to wind up. A command that waits on a pipe never notices the flag.
const GRACE: Duration = Duration::from_millis(750);

/// From now on Ctrl-C sets the flag instead of ending the process at once.
pub(crate) fn catch() {
    // If no handler can be set, Ctrl-C keeps its usual effect, which is good enough.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(Exit::Interrupted as i32);
    });
}

pub(crate) fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
