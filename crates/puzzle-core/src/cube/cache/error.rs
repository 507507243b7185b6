use std::io;
use std::path::{Path, PathBuf};

use crate::Diagnostic;
use crate::cube::search::TableError;
use crate::units::format_size;

/// What is wrong with a table's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// Its header is not that of this table.
    #[error("is damaged: its header is not that of this table")]
    Header,
    /// Another release wrote it.
    #[error("is outdated: it has another format version")]
    Outdated,
    /// It is truncated, or too long.
    #[error("is damaged: it is truncated or too long")]
    Length,
    /// Its contents changed after it was written.
    #[error("is damaged: its checksum does not match")]
    Checksum,
}

/// Why a table could not be had, stored or removed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CacheError {
    /// The table could not be chosen or built.
    #[error(transparent)]
    Table(#[from] TableError),
    /// More memory is asked for than the machine has free.
    #[error(
        "{} of memory is asked for, but only {} is free: allow less, or set \
         PUZZLES_MEMORY_CHECK=off to try anyway",
        format_size(*asked),
        format_size(*free)
    )]
    #[non_exhaustive]
    NotEnoughMemory {
        /// The bytes asked for.
        asked: u64,
        /// The bytes that are free.
        free: u64,
    },
    /// The system refused the memory for a table.
    #[error("the system refused {} of memory for a table: allow less memory", format_size(*bytes))]
    #[non_exhaustive]
    MemoryRefused {
        /// The size of the table.
        bytes: u64,
    },
    /// The platform has no cache folder.
    #[error("there is no cache folder: set PUZZLES_CACHE_DIR")]
    NoFolder,
    /// The table has not been built.
    #[error("{} does not exist", path.display())]
    #[non_exhaustive]
    Missing {
        /// Where its file would be.
        path: PathBuf,
    },
    /// The table's file is no good.
    #[error("{} {damage}", path.display())]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        damage: Damage,
    },
    /// A file could not be read, written or removed.
    #[error("cannot {action} {}: {source}", path.display())]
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

impl CacheError {
    pub(super) fn io(action: &'static str, path: &Path, source: io::Error) -> Self {
        Self::Io { action, path: path.to_owned(), source }
    }

    /// Whether a table built in memory gets round it.
    pub(super) fn is_of_disk(&self) -> bool {
        matches!(
            self,
            Self::NoFolder | Self::Missing { .. } | Self::Damaged { .. } | Self::Io { .. }
        )
    }
}

impl Diagnostic for CacheError {
    fn kind(&self) -> &'static str {
        match self {
            Self::Table(error) => error.kind(),
            Self::NotEnoughMemory { .. } | Self::MemoryRefused { .. } => "not_enough_memory",
            Self::Missing { .. } => "missing_table",
            Self::Damaged { .. } => "damaged_table",
            Self::NoFolder | Self::Io { .. } => "io",
        }
    }
}
