import { checked, TextValue } from "../value.js";
import { wasm } from "./module.js";

/** Names one large table, as `puzzles tables list` does. */
export class Table extends TextValue {
  constructor(name: Table | string) {
    super(name, wasm.tableParse);
  }

  /** Every table that is worth storing. */
  static all(): Table[] {
    return wasm.tableAll().map((name: string) => checked(Table, name));
  }

  /** The largest table for optimal search in half turns that fits in `memory`. */
  static optimal(memory: number | string): Table {
    return checked(Table, wasm.tableOptimal(memory));
  }

  /** Its size. */
  get bytes(): number {
    return wasm.tableBytes(String(this));
  }
}
