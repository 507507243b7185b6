//! Large tables, on their way between the solver and a browser's storage.
//!
//! That storage cannot be read without waiting. So a solver that needs a table ends its call, the
//! worker reads or builds one in a [`TableBuffer`] and provides it, and the call is made again.

use std::cell::RefCell;

use puzzle_core::Budget;
use puzzle_core::cube::cache::{CacheError, HeapMemory, TableBytes, TableStore};
use puzzle_core::cube::search::{Table, TableError};
use wasm_bindgen::prelude::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::argument::Argument;
use crate::error::Result;
use crate::host;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTableStored)]
    fn is_table_stored(name: &str) -> bool;

    /// Whether the current call has a storage. If so, it is to end and ask for this table.
    #[wasm_bindgen(js_name = requestTable)]
    fn request_table(name: &str) -> bool;
}

thread_local! {
    /// The tables that were provided, and that the solver has not taken yet.
    static PROVIDED: RefCell<Vec<TableBuffer>> = RefCell::default();
}

pub(crate) struct Store;

impl TableStore for Store {
    fn has(&self, table: Table) -> bool {
        PROVIDED.with_borrow(|all| all.iter().any(|it| it.table == table))
            || is_table_stored(&table.to_string())
    }

    fn load(
        &self,
        table: Table,
        budget: Budget<'_>,
    ) -> std::result::Result<TableBytes, CacheError> {
        match PROVIDED.with_borrow_mut(|all| all.extract_if(.., |it| it.table == table).next()) {
            Some(provided) => Ok(TableBytes::new(provided.memory)),
            None if request_table(&table.to_string()) => Err(TableError::Stopped.into()),
            None => self.make(table, budget),
        }
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct TableBuffer {
    table: Table,
    memory: HeapMemory,
}

#[wasm_bindgen]
impl TableBuffer {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &Argument) -> Result<Self> {
        let table: Table = name.parse()?;
        Ok(Self { table, memory: HeapMemory::zeroed(table.bytes())? })
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.memory.as_ref().len()
    }

    pub fn build(&mut self) -> Result<()> {
        self.memory.as_mut().fill(0);
        Ok(host::control().run(|budget| self.table.build(self.memory.as_mut(), budget))?)
    }

    /// Copies `part` in at `start`. It must fit.
    pub fn write(&mut self, start: usize, part: &js_sys::Uint8Array) {
        part.copy_to(&mut self.memory.as_mut()[start..][..part.length() as usize]);
    }

    /// A copy of the bytes from `start` to `end`.
    pub fn read(&self, start: usize, end: usize) -> js_sys::Uint8Array {
        self.memory.as_ref()[start..end].into()
    }

    /// It changes with the bytes, the name, and the version of the tables' format.
    pub fn checksum(&self) -> String {
        let sum = xxh3_64_with_seed(self.memory.as_ref(), Table::VERSION.into());
        format!("{}:{sum:016x}", self.table)
    }

    /// Hands it to the solver.
    pub fn provide(self) {
        PROVIDED.with_borrow_mut(|all| all.push(self));
    }
}
