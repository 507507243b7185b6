//! The stop and progress hooks of a command's long work.

use puzzle_core::Control;

use crate::interrupt;
use crate::output::progress;

/// Control of work that shows its progress and stops on Ctrl-C.
pub(crate) fn interactive() -> Control {
    interrupt::catch();
    let control = Control::new().stop_when(interrupt::happened);
    if progress::is_visible() { control.on_progress(progress::show) } else { control }
}
