//! Plays a solution on the cube, for someone who makes each move on a real one.

mod explanation;
mod player;

pub(super) use player::Replay;
