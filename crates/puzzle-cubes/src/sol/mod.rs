//! Solutions in plain language, as `.SOL` files hold them.
//!
//! Each line is a turn in words, a comment that starts with `#`, or blank.
//!
//! ```
//! use puzzle_cubes::{Amount, Face, Turn, sol};
//!
//! let turns = [Turn::new(Face::F, Amount::Clockwise), Turn::new(Face::D, Amount::Half)];
//! let text = sol::Instructions::new(turns).to_string();
//! assert!(text.ends_with("Turn front face clockwise\nTurn bottom face half\n"));
//! assert_eq!(sol::read(&text)?, turns);
//! # Ok::<(), sol::ReadError>(())
//! ```

mod read;
mod write;

use alloc::format;
use alloc::string::String;

pub use read::{ReadError, read};
pub use write::Instructions;

use crate::{Amount, Turn};

/// One turn in words, such as `Turn right face counterclockwise`.
pub fn describe(turn: Turn) -> String {
    format!("Turn {} face {}", turn.face.name(), amount_name(turn.amount))
}

fn amount_name(amount: Amount) -> &'static str {
    match amount {
        Amount::Clockwise => "clockwise",
        Amount::Half => "half",
        Amount::Counterclockwise => "counterclockwise",
    }
}
