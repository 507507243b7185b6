//! A long review, watched and stopped through `Control`.
#![cfg(all(feature = "std", feature = "bridgit"))]

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use puzzle_core::Control;
use puzzle_core::bridgit::{Board, Game, ReviewError, Side, Size};

#[test]
fn a_review_reports_its_progress_and_stops_midway() {
    let start = Board::new(Size::new(Size::MAX).unwrap(), Side::Down);
    let game = Game::from_moves(start, &(1..=199).collect::<Vec<_>>()).unwrap();
    let done = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&done);
    let watched = Arc::clone(&done);
    let control = Control::new()
        .on_progress(move |progress| seen.store(progress.done, Ordering::Relaxed))
        .stop_when(move || watched.load(Ordering::Relaxed) >= 100);
    assert_eq!(control.run(|budget| game.review_within(budget)), Err(ReviewError::Stopped));
    assert_eq!(done.load(Ordering::Relaxed), 100);
}
