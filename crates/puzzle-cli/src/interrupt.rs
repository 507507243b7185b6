//! Ctrl-C. A search that is interrupted prints its best answer, and then dies of the signal.
//!
//! A shell ends a loop or a script only if its child died so. An exit status of 130 tells it that
//! the child dealt with the signal.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::answer::Exit;

/// The signal that was caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static INTERRUPT: Signal = Signal::new(SIGINT);
static TERMINATE: Signal = Signal::new(SIGTERM);

/// How long work has to wind up, when the command may also be waiting for input.
const GRACE: Duration = Duration::from_millis(500);

/// From now on Ctrl-C sets the flag instead of ending the process at once.
pub(crate) fn catch() {
    INTERRUPT.catch();
}

/// Likewise for `SIGTERM`.
pub(crate) fn catch_termination() {
    TERMINATE.catch();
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
        exit(Exit::Interrupted);
    });
}

pub(crate) fn happened() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// The status of a command that ended with `exit`. A signal that would have killed it does so now.
pub(crate) fn finish(exit: Exit) -> u8 {
    let caught = CAUGHT.load(Ordering::Relaxed) as c_int;
    let Some(signal) = [&INTERRUPT, &TERMINATE].into_iter().find(|signal| signal.number == caught)
    else {
        return exit as u8;
    };
    // The first process of a container cannot be killed so, and the library would then abort.
    if signal.former.get() == Some(&Disposition::Default) && process::id() != 1 {
        let _ = low_level::emulate_default_handler(caught);
    }
    Exit::Interrupted as u8
}

/// Ends the process as [`finish`] says.
pub(crate) fn exit(exit: Exit) -> ! {
    process::exit(finish(exit).into())
}

struct Signal {
    number: c_int,
    /// What it did before it was caught.
    former: OnceLock<Disposition>,
}

impl Signal {
    const fn new(number: c_int) -> Self {
        Self { number, former: OnceLock::new() }
    }

    fn catch(&self) {
        self.former.get_or_init(|| {
            let former = disposition(self.number);
            if former != Disposition::Ignored {
                // If no handler can be set, the signal keeps its usual effect, which is good enough.
                let _ =
                    flag::register_usize(self.number, Arc::clone(&CAUGHT), self.number as usize);
            }
            former
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Disposition {
    Default,
    Ignored,
    Handled,
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn disposition(signal: c_int) -> Disposition {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only fills that in.
    let action = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action
    };
    match action.sa_sigaction {
        libc::SIG_DFL => Disposition::Default,
        libc::SIG_IGN => Disposition::Ignored,
        _ => Disposition::Handled,
    }
}

/// Here no process dies of a signal, and one that ignores Ctrl-C is never told of it.
#[cfg(not(unix))]
fn disposition(_signal: c_int) -> Disposition {
    Disposition::Handled
}
