//! Ctrl-C. A search that is interrupted prints its best answer, and then dies of the signal.
//!
//! A shell ends a loop or a script only if its child died of the signal. An exit status of 130
//! tells it that the child handled the signal.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;
use std::{process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::exit_status::ExitStatus;

/// The signal that was caught, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static INTERRUPT: Signal = Signal::new(SIGINT);
static TERMINATE: Signal = Signal::new(SIGTERM);

/// How long work has to finish after Ctrl-C, before the watchdog ends the process.
const GRACE: Duration = Duration::from_millis(500);

/// Makes Ctrl-C set a flag instead of ending the process at once.
pub(crate) fn catch() {
    INTERRUPT.catch();
}

/// Likewise for `SIGTERM`.
pub(crate) fn catch_termination() {
    TERMINATE.catch();
}

/// Ends the process soon after Ctrl-C, since a thread that waits on a pipe never sees the flag.
///
/// It is separate from [`catch`] because a thread takes longer to start than a cube does to solve.
pub(crate) fn spawn_watchdog() {
    let _ = thread::Builder::new().spawn(|| {
        while !happened() {
            thread::sleep(GRACE / 5);
        }
        thread::sleep(GRACE);
        exit(ExitStatus::Interrupted);
    });
}

pub(crate) fn happened() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// The final exit status. A caught signal that would have killed the process is raised again.
pub(crate) fn finish(exit: ExitStatus) -> u8 {
    let caught = CAUGHT.load(Ordering::Relaxed) as c_int;
    let Some(signal) = [&INTERRUPT, &TERMINATE].into_iter().find(|signal| signal.number == caught)
    else {
        return exit as u8;
    };
    // The first process of a container cannot be killed this way, and the library would then abort.
    if signal.previous.get() == Some(&Disposition::Default) && process::id() != 1 {
        let _ = low_level::emulate_default_handler(caught);
    }
    ExitStatus::Interrupted as u8
}

/// Ends the process as [`finish`] says.
pub(crate) fn exit(exit: ExitStatus) -> ! {
    process::exit(finish(exit).into())
}

struct Signal {
    number: c_int,
    /// What it did before it was caught.
    previous: OnceLock<Disposition>,
}

impl Signal {
    const fn new(number: c_int) -> Self {
        Self { number, previous: OnceLock::new() }
    }

    fn catch(&self) {
        self.previous.get_or_init(|| {
            let previous = disposition(self.number);
            if previous != Disposition::Ignored {
                // If no handler can be set, the signal keeps its usual effect.
                let _ =
                    flag::register_usize(self.number, Arc::clone(&CAUGHT), self.number as usize);
            }
            previous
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

/// Outside Unix no process dies of a signal, and one that ignores Ctrl-C never receives it.
#[cfg(not(unix))]
fn disposition(_signal: c_int) -> Disposition {
    Disposition::Handled
}
