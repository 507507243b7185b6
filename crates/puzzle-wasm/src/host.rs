//! JavaScript as the solvers' host: its clock, its randomness, and the hooks of the current call.

use std::time::Duration;

use puzzle_core::{Control, Host, Progress};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = fillRandomly)]
    fn fill_randomly(bytes: &mut [u8]);

    #[wasm_bindgen(js_name = isStopped)]
    pub(crate) fn is_stopped() -> bool;

    /// Whether the current call wants a report of this activity now.
    #[wasm_bindgen(js_name = isReportDue)]
    fn is_report_due(activity: &str, is_last: bool) -> bool;

    #[wasm_bindgen(js_name = report)]
    fn report_record(progress: JsValue);
}

struct JavaScript;

impl Host for JavaScript {
    fn now(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(milliseconds() / 1000.0).ok()
    }

    fn entropy(&self) -> Option<[u8; 32]> {
        Some(entropy())
    }

    #[cfg(feature = "cube")]
    fn table_store(&self) -> Option<Box<dyn puzzle_core::cube::cache::TableStore>> {
        Some(Box::new(crate::cube::Store))
    }
}

/// This host, with the `onProgress` and the `stopWhen` of the current call.
pub(crate) fn control() -> Control {
    Control::new().host(JavaScript).stop_when(is_stopped).on_progress(report)
}

pub(crate) fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    fill_randomly(&mut bytes);
    bytes
}

pub(crate) fn report(progress: Progress) {
    let activity = progress.activity.name();
    if is_report_due(activity, progress.total == Some(progress.done)) {
        report_record(record! {
            activity: activity,
            done: progress.done as f64,
            total: progress.total.map(|total| total as f64),
            best: progress.best,
            lowerBound: progress.lower_bound,
        });
    }
}
