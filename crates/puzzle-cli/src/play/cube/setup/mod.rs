//! Entering a real cube: first its centres, and then the other stickers one by one.

mod centre_question;
mod check;
mod cursor;
mod directions;
mod draw;
mod editor;
mod menu;
mod net;

pub(super) use editor::StickerEditor;
#[cfg(test)]
pub(super) use net::NetLayout;
