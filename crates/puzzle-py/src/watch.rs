//! Long work without the GIL, which still hears Ctrl-C and calls back into Python.
//!
//! The engines' hooks run very often and on any thread, so they only touch a flag and a mailbox.
//! The thread that made the call takes the GIL once in each [`INTERVAL`], to run signal handlers
//! and deliver the mail. So callbacks always run on that thread, and their exceptions reach it.

use std::ffi::CString;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use puzzle_core::{Control, Progress, Threads};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arguments::{self, IntArgument, Keywords, each_keyword};
use crate::mutex::lock;
use crate::pyo3_helpers::Object;

const INTERVAL: Duration = Duration::from_millis(50);

/// Warnings of the table cache that Python has yet to hear.
pub(crate) type Warnings = Arc<Mutex<Vec<String>>>;

/// Where work runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// On the calling thread, which looks up from the stop hook. This costs nothing, but it is deaf
    /// while it waits for other threads, so their tasks must be short.
    Here,
    /// On a new thread, while the calling one only watches.
    Apart,
}

/// The options that all long work takes.
#[derive(Default)]
pub(crate) struct Supervision {
    limits: Control,
    is_alone: bool,
    on_progress: Option<Py<PyAny>>,
    stop_when: Option<Py<PyAny>>,
    warnings: Warnings,
}

impl Supervision {
    pub(crate) const KEYWORDS: &[&str] = &["time", "nodes", "threads", "on_progress", "stop_when"];

    pub(crate) fn read(keywords: Keywords<'_, '_>) -> PyResult<Self> {
        let mut supervision = Self::default();
        each_keyword(keywords, &[Self::KEYWORDS], |name, value| supervision.set(name, value))?;
        Ok(supervision)
    }

    /// Sets one of [`Self::KEYWORDS`].
    pub(crate) fn set(&mut self, name: &str, value: &Object<'_>) -> PyResult<()> {
        match name {
            "time" => self.limits = self.limits.clone().time(arguments::time(value)?),
            "nodes" => {
                self.limits = self.limits.clone().nodes(IntArgument::option(name).read(value)?);
            }
            "threads" => {
                let threads = arguments::threads(value)?;
                self.is_alone = threads == Threads::ONE;
                self.limits = self.limits.clone().threads(threads);
            }
            "on_progress" => {
                let listener = call_python!(value.py(), "puzzles._control", "listener", value)?;
                self.on_progress = Some(listener.unbind());
            }
            _ if value.is_callable() => self.stop_when = Some(value.clone().unbind()),
            _ => return Err(PyTypeError::new_err("expected a function")),
        }
        Ok(())
    }

    pub(crate) fn hearing(self, warnings: &Warnings) -> Self {
        Self { warnings: Arc::clone(warnings), ..self }
    }

    /// Runs `work` without the GIL. An exception from a signal handler or a callback stops it, and
    /// is raised in place of its result.
    pub(crate) fn run<R: Send>(
        self,
        py: Python<'_>,
        place: Place,
        work: impl FnOnce(Control, &Reporter) -> R + Send,
    ) -> PyResult<R> {
        let place = if self.is_alone { Place::Here } else { place };
        let watch = Arc::new(Watch::new(self));
        let reporter = Reporter(Arc::clone(&watch));
        let control = watch.control();
        let result = py.detach(|| match place {
            Place::Here => Ok(work(control, &reporter)),
            Place::Apart => watch.wait_for(|| work(control, &reporter)),
        })?;
        let failure = lock(&watch.failure).take();
        failure.map_or_else(|| watch.deliver(py).map(|()| result), Err)
    }
}

/// Lets work report progress of its own.
#[derive(Clone)]
pub(crate) struct Reporter(Arc<Watch>);

impl Reporter {
    pub(crate) fn report(&self, progress: Progress) {
        if self.0.supervision.on_progress.is_none() {
            return;
        }
        // Threads report the parts of one job out of order.
        let is_further = |waiting: Progress| {
            (waiting.activity, waiting.total) == (progress.activity, progress.total)
                && waiting.total.is_some()
                && waiting.done > progress.done
        };
        let mut news = lock(&self.0.news);
        if !news.is_some_and(is_further) {
            *news = Some(progress);
        }
    }
}

struct Watch {
    supervision: Supervision,
    caller: ThreadId,
    last_look: Mutex<Instant>,
    stopped: AtomicBool,
    news: Mutex<Option<Progress>>,
    failure: Mutex<Option<PyErr>>,
}

impl Watch {
    fn new(supervision: Supervision) -> Self {
        Self {
            supervision,
            caller: thread::current().id(),
            last_look: Mutex::new(Instant::now()),
            stopped: AtomicBool::new(false),
            news: Mutex::new(None),
            failure: Mutex::new(None),
        }
    }

    fn control(self: &Arc<Self>) -> Control {
        let (watch, reporter) = (Arc::clone(self), Reporter(Arc::clone(self)));
        let control = self.supervision.limits.clone().stop_when(move || watch.should_stop());
        match self.supervision.on_progress {
            Some(_) => control.on_progress(move |progress| reporter.report(progress)),
            None => control,
        }
    }

    fn should_stop(&self) -> bool {
        if thread::current().id() == self.caller && lock(&self.last_look).elapsed() >= INTERVAL {
            self.look_up();
        }
        self.stopped.load(Relaxed)
    }

    fn wait_for<R: Send>(&self, work: impl FnOnce() -> R + Send) -> std::io::Result<R> {
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _alive = alive;
                work()
            })?;
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.look_up();
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn look_up(&self) {
        if self.stopped.load(Relaxed) {
            return;
        }
        // A daemon thread may outlive the interpreter, and then has nobody to work for.
        let should_stop = Python::try_attach(|py| self.ask(py)).unwrap_or(Ok(true));
        self.stopped.store(!matches!(should_stop, Ok(false)), Relaxed);
        *lock(&self.failure) = should_stop.err();
        *lock(&self.last_look) = Instant::now();
    }

    /// Whether Python wants the work stopped.
    fn ask(&self, py: Python<'_>) -> PyResult<bool> {
        py.check_signals()?;
        self.deliver(py)?;
        let stop_when = self.supervision.stop_when.as_ref();
        stop_when.map_or(Ok(false), |stop_when| stop_when.call0(py)?.is_truthy(py))
    }

    fn deliver(&self, py: Python<'_>) -> PyResult<()> {
        // Only tried, since a child of `fork` may inherit it locked.
        let warnings = self.supervision.warnings.try_lock().map(|mut all| all.split_off(0)).ok();
        for message in warnings.into_iter().flatten() {
            let category = py.import("puzzles.errors")?.getattr("CacheWarning")?;
            PyErr::warn(py, &category, &CString::new(message.replace('\0', " "))?, 1)?;
        }
        let news = lock(&self.news).take();
        if let (Some(news), Some(listener)) = (news, &self.supervision.on_progress) {
            let Progress { activity, done, total, best, lower_bound, .. } = news;
            listener.call1(py, (activity.name(), done, total, best, lower_bound))?;
        }
        Ok(())
    }
}
