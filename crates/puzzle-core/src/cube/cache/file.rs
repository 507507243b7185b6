//! Reads and writes one table's file in chunks, so that threads can share the work and stop early.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::error::{CacheError, Damage};
use super::header::TableFileHeader;
use super::memory::{self, Loading, Memory};
use crate::cube::search::{Table, TableError};
use crate::files::{IfExists, temp_file};
use crate::{Activity, Budget, Progress};

const CHUNK_BYTES: usize = 2 << 20;

/// Opens the file of `table`, if its header and its length are right.
pub(super) fn open(path: &Path, table: Table) -> Result<(File, TableFileHeader), CacheError> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            CacheError::Missing { path: path.to_owned() }
        }
        _ => CacheError::io("read", path, error),
    };
    let file = File::open(path).map_err(failed)?;
    let mut start = Vec::new();
    (&file).take(TableFileHeader::BYTES as u64).read_to_end(&mut start).map_err(failed)?;
    let header = TableFileHeader::parse(&start).map_err(|damage| damaged(path, damage))?;
    if header.table != table {
        return Err(damaged(path, Damage::Header));
    }
    if file.metadata().map_err(failed)?.len() != TableFileHeader::BYTES as u64 + table.bytes() {
        return Err(damaged(path, Damage::Length));
    }
    Ok((file, header))
}

/// Loads a table, and checks every byte of it.
pub(super) fn read(
    path: &Path,
    table: Table,
    loading: Loading,
    budget: Budget<'_>,
) -> Result<Memory, CacheError> {
    let (file, header) = open(path, table)?;
    let failed = |error| CacheError::io("read", path, error);
    let (sum, memory) = match loading {
        Loading::Shared => {
            let memory = Memory::map(&file).map_err(failed)?;
            (
                checksum(table, memory.as_ref().chunks(CHUNK_BYTES), budget, |_, chunk| Ok(chunk))?,
                memory,
            )
        }
        Loading::Private => {
            let mut memory = memory::allocate(table)?;
            let sum = checksum(table, memory.chunks_mut(CHUNK_BYTES), budget, |index, chunk| {
                // A handle for each chunk, since the threads cannot share a position.
                let mut file = File::open(path).map_err(failed)?;
                file.seek(SeekFrom::Start((TableFileHeader::BYTES + index * CHUNK_BYTES) as u64))
                    .map_err(failed)?;
                file.read_exact(chunk).map_err(failed)?;
                Ok(chunk)
            })?;
            (sum, Memory::Private(memory))
        }
    };
    if sum == header.checksum { Ok(memory) } else { Err(damaged(path, Damage::Checksum)) }
}

/// Writes a table whole or not at all. It is not synced, since the checksum detects a crash.
///
/// If the file exists and is not to be replaced, another process built it, which is no error.
pub(super) fn write(
    path: &Path,
    table: Table,
    bytes: &[u8],
    if_exists: IfExists,
    budget: Budget<'_>,
) -> Result<(), CacheError> {
    let checksum = checksum(table, bytes.chunks(CHUNK_BYTES), budget, |_, chunk| Ok(chunk))?;
    let written = temp_file::write_and_rename(path, &table.to_string(), if_exists, |file| {
        file.write_all(&TableFileHeader { table, checksum }.to_bytes())?;
        bytes.chunks(CHUNK_BYTES).try_for_each(|chunk| {
            if budget.is_stopped() {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                file.write_all(chunk)
            }
        })
    });
    written.or_else(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Ok(()),
        io::ErrorKind::Interrupted => Err(TableError::Stopped.into()),
        _ => Err(CacheError::io("write", path, error)),
    })
}

/// The sum of the XXH3 hashes of the chunks, each seeded with its number, once `fetch` has them.
fn checksum<'a, C>(
    table: Table,
    chunks: impl Iterator<Item = C> + Send,
    budget: Budget<'_>,
    fetch: impl Fn(usize, C) -> Result<&'a [u8], CacheError> + Sync,
) -> Result<u64, CacheError> {
    let total = table.bytes();
    let shared = Mutex::new((chunks.enumerate(), Ok(0_u64)));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || {
        let (chunks, sum) = &mut *lock();
        chunks.next().filter(|_| sum.is_ok())
    };
    budget.on_each_thread(&|| {
        while let Some((index, chunk)) = next() {
            let fetched = if budget.is_stopped() {
                Err(TableError::Stopped.into())
            } else {
                fetch(index, chunk)
            };
            let hash = fetched.map(|bytes| xxh3_64_with_seed(bytes, index as u64));
            match (&mut lock().1, hash) {
                (Ok(sum), Ok(hash)) => *sum = sum.wrapping_add(hash),
                (sum, Err(error)) => *sum = Err(error),
                (Err(_), _) => {}
            }
            budget.report(Progress::part(
                Activity::Loading,
                total.min(((index + 1) * CHUNK_BYTES) as u64),
                total,
            ));
        }
    });
    shared.into_inner().unwrap_or_else(PoisonError::into_inner).1
}

fn damaged(path: &Path, damage: Damage) -> CacheError {
    CacheError::Damaged { path: path.to_owned(), damage }
}
