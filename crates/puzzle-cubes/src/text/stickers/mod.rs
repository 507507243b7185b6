//! Reads stickers as they were entered, checks them, and explains and repairs their faults.

mod convert;
mod cubie_string;
mod diagnose;
mod error;
mod face_colours;
mod fill_unknowns;
mod message_parts;
mod order;
mod parse;
mod piece_slots;
mod piece_stickers;
mod repair;
mod set;
mod sticker_string;
mod validate;

pub use error::StickerError;
pub use order::Order;
pub use repair::{MAX_UNKNOWNS_TO_REPAIR, Repair};
pub use set::StickerSet;
pub use sticker_string::Stickers;
