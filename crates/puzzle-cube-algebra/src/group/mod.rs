//! The cube group: turns, their costs, their effect on pieces and stickers, and its symmetries.

mod axis_turn;
mod cubies;
mod metric;
#[doc(hidden)]
pub mod sticker_positions;
mod symmetry;
mod turn;
mod turn_buffer;

pub use axis_turn::AxisTurn;
pub use cubies::Cubies;
pub use metric::Metric;
pub use symmetry::Symmetry;
pub use turn::{Amount, Face, Turn};
pub use turn_buffer::{TurnBuffer, write_turns};
