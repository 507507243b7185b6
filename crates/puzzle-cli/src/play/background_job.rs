//! Work on a thread of its own, so that the screen never waits for it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use puzzle_core::{Activity, Control, Progress};

use super::drawing::Surface;
use super::drawing::palette::{ACCENT, LINE, MUTED, TEXT};

/// Work that ends sooner than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(120);

/// Dropping a job stops it, and does not wait.
pub(super) struct BackgroundJob<T> {
    thread: JoinHandle<T>,
    signals: StopOnDrop,
    start: Instant,
}

struct StopOnDrop(Arc<JobSignals>);

#[derive(Default)]
struct JobSignals {
    is_stopped: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.is_stopped.store(true, Relaxed);
    }
}

impl<T: Send + 'static> BackgroundJob<T> {
    pub(super) fn start(work: impl FnOnce(Control) -> T + Send + 'static) -> Self {
        let signals = Arc::<JobSignals>::default();
        let (for_stop, for_progress) = (Arc::clone(&signals), Arc::clone(&signals));
        let is_stopped = move || for_stop.is_stopped.load(Relaxed);
        let report = move |progress| {
            *for_progress.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress);
        };
        let control = Control::new().stop_when(is_stopped).on_progress(report);
        Self {
            thread: thread::spawn(|| work(control)),
            signals: StopOnDrop(signals),
            start: Instant::now(),
        }
    }

    /// Empties `slot` and gives the result, if its job has ended.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.take_if(|job| job.thread.is_finished())?;
        Some(job.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// Stops the work early, so that it gives its best result so far.
    pub(super) fn stop_early(&self) {
        self.signals.0.is_stopped.store(true, Relaxed);
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        *self.signals.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_slow(&self) -> bool {
        self.start.elapsed() >= PROGRESS_DELAY
    }

    /// Three rows: what is being done, a bar, and how far it has got.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) {
        let (colour_mode, progress, elapsed) =
            (surface.colour_mode, self.progress(), self.start.elapsed());
        let activity = match progress.map(|progress| progress.activity) {
            Some(Activity::Building) => "Building the table",
            Some(Activity::Loading) => "Reading the table",
            _ => "Searching",
        };
        surface.centred(
            0,
            &format!("{activity}, {} s", elapsed.as_secs()),
            colour_mode.fg(TEXT).bold(),
        );

        let width = (surface.width() - 8).clamp(8, 60);
        let sweep = (elapsed.as_millis() / 40) as i32 % (width + 8);
        let (filled, detail) = match progress {
            Some(Progress { done, total: Some(total), .. }) => {
                let share = done as f64 / total.max(1) as f64;
                (0..(share * f64::from(width)) as i32, format!("{:.0}%", share * 100.0))
            }
            Some(Progress { done, best, lower_bound, .. }) => {
                let best = best.map(|best| format!("best {best}, ")).unwrap_or_default();
                let nodes = HumanCount(done);
                (sweep - 8..sweep, format!("{best}none under {lower_bound}, {nodes} nodes"))
            }
            None => (sweep - 8..sweep, String::new()),
        };
        for x in 0..width {
            let (symbol, colour) =
                if filled.contains(&x) { ('━', ACCENT) } else { ('─', LINE) };
            surface.put((surface.width() - width) / 2 + x, 1, symbol, colour_mode.fg(colour));
        }
        surface.centred(2, &detail, colour_mode.fg(MUTED));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::play::drawing::ColourMode;
    use crate::play::drawing::test_buffer::{buffer_text, render_to_buffer};

    #[test]
    fn a_job_shows_its_progress_and_stops_when_dropped() {
        let (sender, events) = mpsc::channel();
        let mut slot = Some(BackgroundJob::start(move |control| {
            control.run(|budget| budget.report(Progress::search(1_234_567, Some(19), 16)));
            sender.send("reported").unwrap();
            while !control.is_stopped() {
                thread::sleep(Duration::from_millis(1));
            }
            sender.send("stopped").unwrap();
        }));
        assert_eq!(events.recv(), Ok("reported"));
        assert_eq!(BackgroundJob::finish(&mut slot), None);
        let job = slot.unwrap();
        let screen = buffer_text(&render_to_buffer([52, 3], ColourMode::Monochrome, |surface| {
            job.draw(surface);
        }));
        assert!(screen.contains("best 19, none under 16, 1,234,567 nodes"), "{screen}");
        drop(job);
        assert_eq!(events.recv_timeout(Duration::from_secs(60)), Ok("stopped"));
    }
}
