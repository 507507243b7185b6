//! Limits, progress and cancellation.

use std::ffi::{c_char, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use puzzle_core::{Activity, Configurable, Control, Progress, Threads, units};
use puzzle_ffi_base::limits::Stop;
use puzzle_ffi_base::pointers::UserData;

use crate::Status;
use crate::guard::guard;
use crate::portable::calls::puzzles_stop_fn;

/// How long any solver may work, on how many threads, and its hooks for progress and stopping.
#[derive(Debug)]
pub struct puzzles_control(Control, Arc<AtomicBool>);

/// The [`Control`] of a parameter that may be null.
macro_rules! control_of {
    ($control:ident) => {
        optional!($control).map($crate::control::puzzles_control::get).unwrap_or_default()
    };
}
pub(crate) use control_of;

/// `builder` under `control`, whose limits take the place of those that were set by name.
pub(crate) fn under_control<T: Configurable>(mut builder: T, control: Control) -> T {
    let own = builder.control_mut();
    *own = control.or(own);
    builder
}

impl puzzles_control {
    pub(crate) fn get(&self) -> Control {
        self.0.clone()
    }

    /// The stop hook: the flag, and then the caller's own.
    fn hook(&self, stop: Option<Stop>) -> impl Fn() -> bool + use<> {
        let flag = Arc::clone(&self.1);
        move || flag.load(Relaxed) || stop.is_some_and(Stop::is_wanted)
    }
}

/// What long work is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum puzzles_activity {
    /// Searching; the work is counted in nodes.
    Searching = 0,
    /// Building a table.
    Building = 1,
    /// Reading or checking a cached table; the work is counted in bytes.
    Loading = 2,
}

/// A report of progress. Later versions may add fields at the end.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_progress {
    /// The work done so far.
    pub done: u64,
    /// The work in all, or 0 if that is not known.
    pub total: u64,
    /// What is being done.
    pub activity: puzzles_activity,
    /// The length of the best solution so far, or -1 if there is none.
    pub best: i32,
    /// No solution is shorter than this.
    pub lower_bound: u32,
}

impl From<Progress> for puzzles_progress {
    fn from(progress: Progress) -> Self {
        Self {
            done: progress.done,
            total: progress.total.unwrap_or(0),
            activity: match progress.activity {
                Activity::Building => puzzles_activity::Building,
                Activity::Loading => puzzles_activity::Loading,
                _ => puzzles_activity::Searching,
            },
            best: progress.best.map_or(-1, |length| length as i32),
            lower_bound: progress.lower_bound,
        }
    }
}

/// Receives reports of progress, from any thread at work. `progress` lasts until it returns.
pub type puzzles_progress_fn =
    Option<unsafe extern "C" fn(progress: *const puzzles_progress, user: *mut c_void)>;

/// All cores, and each solver's own default budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_new(out: *mut *mut puzzles_control) -> Status {
    guard(|| {
        let mut control = puzzles_control(Control::new(), Arc::default());
        control.0 = Control::new().stop_when(control.hook(None));
        give_new!(out, control)
    })
}

/// Frees `control`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_free(control: *mut puzzles_control) {
    free!(control);
}

/// Sets `time`, `nodes` or `threads` by name, as `puzzles_cube_options_set` does.
///
/// Fails with `PUZZLES_UNKNOWN_OPTION`, `PUZZLES_BAD_VALUE`, or the status of the value's own fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_set(
    control: *mut puzzles_control,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    guard(|| set_by_name!(control, name, value))
}

/// Searches for at most this long. Building or loading tables does not count.
///
/// Fails with `PUZZLES_BAD_TIME`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_set_time(
    control: *mut puzzles_control,
    seconds: f64,
) -> Status {
    guard(|| set!(control.time(units::seconds(seconds)?)))
}

/// Searches about this many nodes, on one thread, so that the result is exactly repeatable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_set_nodes(
    control: *mut puzzles_control,
    nodes: u64,
) -> Status {
    guard(|| set!(control.nodes(nodes)))
}

/// Uses this many threads instead of one for each core.
///
/// Fails with `PUZZLES_BAD_THREADS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_set_threads(
    control: *mut puzzles_control,
    threads: usize,
) -> Status {
    guard(|| set!(control.threads(Threads::new(threads)?)))
}

/// Tells `progress` how the work goes. Null removes the hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_on_progress(
    control: *mut puzzles_control,
    progress: puzzles_progress_fn,
    user: *mut c_void,
) -> Status {
    guard(|| {
        let user = UserData(user);
        let tell = move |report: Progress| {
            if let Some(progress) = progress {
                // SAFETY: by the contract, a callback accepts its `user` on any thread.
                unsafe { progress(&report.into(), user.get()) };
            }
        };
        set!(control.on_progress(tell))
    })
}

/// Abandons the work once `stop` says so, or after `puzzles_control_stop`. Null removes the hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_stop_when(
    control: *mut puzzles_control,
    stop: puzzles_stop_fn,
    user: *mut c_void,
) -> Status {
    guard(|| {
        let hook = required!(control).hook(stop.map(|ask| Stop { ask, user: UserData(user) }));
        set!(control.stop_when(hook))
    })
}

/// Stops all work under `control`, now and until `puzzles_control_resume`.
///
/// Call it from another thread or from a callback. A search ends with its best answer so far, or
/// else with `PUZZLES_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_stop(control: *const puzzles_control) -> Status {
    guard(|| {
        required!(control).1.store(true, Relaxed);
        Ok(())
    })
}

/// Lets work under `control` run again after `puzzles_control_stop`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_resume(control: *const puzzles_control) -> Status {
    guard(|| {
        required!(control).1.store(false, Relaxed);
        Ok(())
    })
}

/// Whether work under `control` is to be abandoned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_control_is_stopped(
    control: *const puzzles_control,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(control).is_stopped()))
}
