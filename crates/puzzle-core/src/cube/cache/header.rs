//! The header of a table's file.

use super::error::Damage;
use crate::cube::search::Table;

const MAGIC: &[u8; 8] = b"PUZTABLE";
/// The version of this layout. The tables' own is [`Table::VERSION`].
const FORMAT: u32 = 1;

/// The start of a table's file. Public only for the fuzzer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableFileHeader {
    pub(super) table: Table,
    pub(super) checksum: u64,
}

impl TableFileHeader {
    /// A whole page, so that a mapped table starts on one.
    pub const BYTES: usize = 4096;

    /// The magic number, the two versions, the length, the checksum and the name, little-endian.
    pub fn to_bytes(self) -> Vec<u8> {
        let mut bytes = [
            &MAGIC[..],
            &FORMAT.to_le_bytes(),
            &Table::VERSION.to_le_bytes(),
            &self.table.bytes().to_le_bytes(),
            &self.checksum.to_le_bytes(),
            self.table.to_string().as_bytes(),
        ]
        .concat();
        bytes.resize(Self::BYTES, 0);
        bytes
    }

    /// Reads a header.
    ///
    /// # Errors
    ///
    /// Unless every byte is as [`TableFileHeader::to_bytes`] writes it.
    pub fn parse(bytes: &[u8]) -> Result<Self, Damage> {
        let bytes = bytes.get(..Self::BYTES).ok_or(Damage::Length)?;
        let (fields, _) = bytes.as_chunks::<8>();
        if fields[0] != *MAGIC {
            return Err(Damage::Header);
        }
        if fields[1][..] != [FORMAT, Table::VERSION].map(u32::to_le_bytes).concat() {
            return Err(Damage::Outdated);
        }
        let name = String::from_utf8_lossy(&bytes[32..]);
        let table = name.trim_end_matches('\0').parse().map_err(|_| Damage::Header)?;
        let header = Self { table, checksum: u64::from_le_bytes(fields[3]) };
        if header.to_bytes() == bytes { Ok(header) } else { Err(Damage::Header) }
    }
}
