use core::error::Error;
use core::fmt;
#[cfg(feature = "std")]
use std::{io, path::Path, path::PathBuf};

use crate::Diagnostic;
use crate::cube::search::TableError;
use crate::units::format_size;

/// What is wrong with a table's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// Its header is not that of this table.
    Header,
    /// Another release wrote it.
    Outdated,
    /// It is truncated, or too long.
    Length,
    /// Its contents changed after it was written.
    Checksum,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Header => "is damaged: its header is not that of this table",
            Self::Outdated => "is outdated: it has another format version",
            Self::Length => "is damaged: it is truncated or too long",
            Self::Checksum => "is damaged: its checksum does not match",
        })
    }
}

impl Error for Damage {}

/// Why a table could not be had, stored or removed.
#[derive(Debug)]
#[non_exhaustive]
pub enum CacheError {
    /// The table could not be chosen or built.
    Table(TableError),
    /// More memory is asked for than the machine has free.
    #[non_exhaustive]
    NotEnoughMemory {
        /// The bytes asked for.
        asked: u64,
        /// The bytes that are free.
        free: u64,
    },
    /// The system refused the memory for a table.
    #[non_exhaustive]
    MemoryRefused {
        /// The size of the table.
        bytes: u64,
    },
    /// The platform has no cache folder.
    #[cfg(feature = "std")]
    NoFolder,
    /// The table has not been built.
    #[cfg(feature = "std")]
    #[non_exhaustive]
    Missing {
        /// Where its file would be.
        path: PathBuf,
    },
    /// The table's file is no good.
    #[cfg(feature = "std")]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        damage: Damage,
    },
    /// A file could not be read, written or removed.
    #[cfg(feature = "std")]
    #[non_exhaustive]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
}

#[cfg(feature = "std")]
impl CacheError {
    pub(super) fn io(action: &'static str, path: &Path, source: io::Error) -> Self {
        Self::Io { action, path: path.to_owned(), source }
    }

    /// Whether the fault is in a file or folder, so that a table can still be built in memory.
    pub(super) fn is_disk_fault(&self) -> bool {
        matches!(
            self,
            Self::NoFolder | Self::Missing { .. } | Self::Damaged { .. } | Self::Io { .. }
        )
    }
}

impl fmt::Display for CacheError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(error) => error.fmt(f),
            Self::NotEnoughMemory { asked, free } => write!(
                f,
                "{} of memory is asked for, but only {} is free: allow less, or set \
                 PUZZLES_MEMORY_CHECK=off to try anyway",
                format_size(*asked),
                format_size(*free)
            ),
            Self::MemoryRefused { bytes } => write!(
                f,
                "the system refused {} of memory for a table: allow less memory",
                format_size(*bytes)
            ),
            #[cfg(feature = "std")]
            Self::NoFolder => f.write_str("there is no cache folder: set PUZZLES_CACHE_DIR"),
            #[cfg(feature = "std")]
            Self::Missing { path } => write!(f, "{} does not exist", path.display()),
            #[cfg(feature = "std")]
            Self::Damaged { path, damage } => write!(f, "{} {damage}", path.display()),
            #[cfg(feature = "std")]
            Self::Io { action, path, source } => {
                write!(f, "cannot {action} {}: {source}", path.display())
            }
        }
    }
}

impl Error for CacheError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            #[cfg(feature = "std")]
            Self::Io { source, .. } => Some(source),
            _ => None,
        }
    }
}

impl From<TableError> for CacheError {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl Diagnostic for CacheError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Table(error) => error.kind(),
            Self::NotEnoughMemory { .. } | Self::MemoryRefused { .. } => "not_enough_memory",
            #[cfg(feature = "std")]
            Self::Missing { .. } => "missing_table",
            #[cfg(feature = "std")]
            Self::Damaged { .. } => "damaged_table",
            #[cfg(feature = "std")]
            Self::NoFolder | Self::Io { .. } => "io",
        }
    }
}
