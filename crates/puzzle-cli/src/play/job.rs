//! Work on a thread of its own, so that the screen never waits for it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use puzzle_core::{Activity, Control, Progress};

use super::paint::Surface;
use super::paint::theme::{ACCENT, LINE, MUTED, TEXT};

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(120);

/// Dropping a job stops it, and does not wait.
pub(super) struct Job<T> {
    thread: JoinHandle<T>,
    link: Link,
    start: Instant,
}

struct Link(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_stopped: AtomicBool,
    progress: Mutex<Option<Progress>>,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.0.is_stopped.store(true, Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce(Control) -> T + Send + 'static) -> Self {
        let shared = Arc::<Shared>::default();
        let (asked, told) = (Arc::clone(&shared), Arc::clone(&shared));
        let control = Control::new().stop_when(move || asked.is_stopped.load(Relaxed)).on_progress(
            move |news| *told.progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(news),
        );
        Self { thread: thread::spawn(|| work(control)), link: Link(shared), start: Instant::now() }
    }

    /// Empties `slot` and gives the result, if its job has ended.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.take_if(|job| job.thread.is_finished())?;
        Some(job.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// Asks for whatever result there is by now.
    pub(super) fn hurry(&self) {
        self.link.0.is_stopped.store(true, Relaxed);
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        *self.link.0.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_slow(&self) -> bool {
        self.start.elapsed() >= PATIENCE
    }

    /// Three rows: what is being done, a bar, and how far it has got.
    pub(super) fn draw(&self, surface: &mut Surface<'_>) {
        let (theme, progress, elapsed) = (surface.theme, self.progress(), self.start.elapsed());
        let activity = match progress.map(|progress| progress.activity) {
            Some(Activity::Building) => "Building the table",
            Some(Activity::Loading) => "Reading the table",
            _ => "Searching",
        };
        surface.centred(0, &format!("{activity}, {} s", elapsed.as_secs()), theme.pen(TEXT).bold());

        let width = (surface.width() - 8).clamp(8, 60);
        let sweep = (elapsed.as_millis() / 40) as i32 % (width + 8);
        let (lit, detail) = match progress {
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
            let (symbol, ink) = if lit.contains(&x) { ('━', ACCENT) } else { ('─', LINE) };
            surface.put((surface.width() - width) / 2 + x, 1, symbol, theme.pen(ink));
        }
        surface.centred(2, &detail, theme.pen(MUTED));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::play::paint::Theme;
    use crate::play::tests::{paint, text};

    #[test]
    fn a_job_shows_its_progress_and_stops_when_dropped() {
        let (sender, news) = mpsc::channel();
        let mut slot = Some(Job::start(move |control| {
            control.run(|budget| budget.report(Progress::search(1_234_567, Some(19), 16)));
            sender.send("reported").unwrap();
            while !control.is_stopped() {
                thread::sleep(Duration::from_millis(1));
            }
            sender.send("stopped").unwrap();
        }));
        assert_eq!(news.recv(), Ok("reported"));
        assert_eq!(Job::finish(&mut slot), None);
        let job = slot.unwrap();
        let screen = text(&paint([52, 3], Theme::Plain, |surface| job.draw(surface)));
        assert!(screen.contains("best 19, none under 16, 1,234,567 nodes"), "{screen}");
        drop(job);
        assert_eq!(news.recv_timeout(Duration::from_secs(60)), Ok("stopped"));
    }
}
