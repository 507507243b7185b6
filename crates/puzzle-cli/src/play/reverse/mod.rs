//! REVERSE: sort a list by reversing it from the left.

mod action;
mod args;
mod bar_chart;
mod scores;
mod screen;

pub(crate) use args::PlayArgs;
pub(super) use bar_chart::BarChart;
pub(super) use screen::ReverseScreen;
