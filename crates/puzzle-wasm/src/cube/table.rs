//! The names of the large tables, and the bytes of the small ones.

use puzzle_core::cube::search::Table;
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::error::Result;
use crate::options::memory;
use crate::output::texts;

#[wasm_bindgen(js_name = tableParse)]
pub fn parse(name: &Argument) -> Result<String> {
    Ok(name.parse::<Table>()?.to_string())
}

#[wasm_bindgen(js_name = tableAll)]
pub fn all() -> JsValue {
    texts(Table::all())
}

#[wasm_bindgen(js_name = tableOptimal)]
pub fn optimal(bytes: &Argument) -> Result<String> {
    Ok(Table::optimal(memory(bytes)?)?.to_string())
}

#[wasm_bindgen(js_name = tableBytes)]
pub fn bytes(name: &Argument) -> Result<f64> {
    Ok(name.parse::<Table>()?.bytes() as f64)
}

/// What `scripts/build-js` writes to the file that Node.js reads.
#[wasm_bindgen(js_name = smallTables)]
pub fn small_tables() -> Vec<u8> {
    puzzle_cubes::small_tables()
}

#[wasm_bindgen(raw_module = "../cube/small-tables.js")]
extern "C" {
    #[wasm_bindgen(js_name = readSmallTable)]
    fn read_small_table(position: usize, table: &mut [u8]) -> bool;
}

#[wasm_bindgen(start)]
fn start() {
    puzzle_cubes::read_small_tables_with(read_small_table);
}
