//! Where large tables are kept between runs.
//!
//! Under `std` that is a `Cache`: a folder in which each table is built once, checked whenever it is
//! loaded, and rebuilt when damaged. Another host has its own [`TableStore`].

#[cfg(feature = "std")]
mod build_and_verify;
mod error;
#[cfg(feature = "std")]
mod file;
#[cfg(feature = "std")]
mod folder;
#[cfg(feature = "std")]
mod header;
#[cfg(feature = "std")]
mod memory;
mod store;

pub use error::{CacheError, Damage};
#[cfg(feature = "std")]
#[doc(hidden)]
pub use header::TableFileHeader;
#[doc(hidden)]
pub use store::HeapMemory;
pub(super) use store::NoStore;
pub use store::{TableBytes, TableStore};
#[cfg(feature = "std")]
pub use {folder::Cache, memory::Loading};
