//! Memory for tables, and how much of it is free.

#[cfg(feature = "std")]
mod cgroup;
#[cfg(feature = "std")]
mod free;
mod search;

#[cfg(feature = "std")]
pub(crate) use free::free_bytes;
#[cfg(all(feature = "std", feature = "cube"))]
pub(crate) use search::huge_pages;
pub(crate) use search::{for_search, make_room, within_free};
