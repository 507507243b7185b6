//! From a camera's readings to a cube.

mod camera;
mod colours;
mod layouts;
mod likelihoods;
mod simulation;
mod text;
