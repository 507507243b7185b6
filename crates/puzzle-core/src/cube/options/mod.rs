//! How to solve a cube.

mod builder;
mod conflicts;
mod method;
mod routing;
mod table;

pub use builder::Options;
pub use method::Method;
