/**
 * The large tables in a browser's storage.
 *
 * An async solve builds each one once, checks it whenever it is loaded, and builds it again if it
 * is damaged. Node.js has no such storage, so there a table lasts as long as its thread.
 */

import type { AsyncControl } from "../control.js";
import { optionValues } from "../value.js";
import { runner } from "./module.js";
import { removeStored, storedNames } from "./storage.js";
import { Table } from "./table.js";

type Hooks = Pick<AsyncControl, "onProgress" | "signal">;

/** The tables that are stored. */
export async function list(): Promise<Table[]> {
  const names = await storedNames();
  return Table.all().filter((table) => names.includes(String(table)));
}

/** Whether `table` is stored. */
export async function has(table: Table | string): Promise<boolean> {
  return (await storedNames()).includes(String(new Table(table)));
}

/** Builds and stores `table`, unless a sound one is there. Gives whether it had to. */
export async function build(table: Table | string, options?: Hooks): Promise<boolean> {
  optionValues(options, "onProgress", "signal");
  return runner.runAsync("buildTable", [new Table(table)], options);
}

/** Is rejected unless `table` is stored and matches its checksum. */
export async function verify(table: Table | string, options?: Hooks): Promise<void> {
  optionValues(options, "onProgress", "signal");
  await runner.runAsync("verifyTable", [new Table(table)], options);
}

/** Deletes `table`. Gives whether it was stored. */
export async function remove(table: Table | string): Promise<boolean> {
  const wasStored = await has(table);
  if (wasStored) await removeStored(String(new Table(table)));
  return wasStored;
}
