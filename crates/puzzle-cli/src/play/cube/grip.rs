//! Says how to hold a real cube, so that it looks like the one on the screen.

use puzzle_core::cube::{Face, Game, Size};

use super::paragraph::Paragraph;
use crate::play::drawing::palette::MUTED;

/// A sentence that asks for this grip.
pub(super) fn request(held: &Game) -> String {
    format!("Hold your cube with {}.", describe(held))
}

/// A sentence that asks for the first grip again.
pub(super) fn request_return(first: &Game) -> String {
    format!("Now hold your cube as at first, with {}.", describe(first))
}

/// The grip, to be kept in sight.
pub(super) fn reminder(held: &Game) -> Paragraph {
    Paragraph::new(format!("Now: {}", describe(held)), MUTED)
}

fn describe(held: &Game) -> String {
    let [top, _, front, bottom, left, back] = Face::ALL.map(|face| held.scheme().colour(face));
    match held.size() {
        Size::Two => format!(
            "the {bottom}, {back} and {left} corner at the bottom back left, {bottom} facing down"
        ),
        _ => format!("{top} on top, {front} in front"),
    }
}
