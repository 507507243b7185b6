/** In a worker: gets the large tables that a call asks for, from storage or by building them. */

import { PuzzleError } from "../errors.js";
import { TableBuffer } from "../generated/cube.js";
import { TableRequest, withHooks } from "../host.js";
import type { Job } from "../serve.js";
import { warn } from "../warn.js";
import { hasStorage, readStored, storedNames, writeStored } from "./storage.js";

/** A table is copied in parts, so that it is never in memory twice. */
const PART_BYTES = 1 << 24;

/** What the cube's worker does beside calling WebAssembly. */
export interface TableJobs {
  buildTable: unknown;
  verifyTable: unknown;
}

export async function answer(job: Job): Promise<unknown> {
  if (job.name === "buildTable" || job.name === "verifyTable") return manage(job);
  // Tables are a cache, so a browser that refuses storage still solves.
  const storedTables = hasStorage() ? await storedNames().catch(() => undefined) : undefined;
  for (;;) {
    try {
      return withHooks({ onProgress: job.onProgress, storedTables }, job.call);
    } catch (thrown) {
      if (!(thrown instanceof TableRequest)) throw thrown;
      await provide(thrown.table, job);
    }
  }
}

async function provide(name: string, job: Job): Promise<void> {
  const table = new TableBuffer(name);
  if (!(await loadIfSound(name, table, job))) {
    build(table, job);
    await store(name, table).catch((error: Error) => warn(error.message));
  }
  table.provide();
}

/** Gives whether the table had to be built. */
async function manage(job: Job): Promise<boolean> {
  const name = String(job.args[0]);
  const table = new TableBuffer(name);
  try {
    if (job.name === "verifyTable") {
      await load(name, table, job);
    } else if (!(await loadIfSound(name, table, job))) {
      // This fails before the long work where there is no storage.
      await readStored(name);
      build(table, job);
      await store(name, table);
      return true;
    }
    return false;
  } finally {
    table.free();
  }
}

async function loadIfSound(name: string, table: TableBuffer, job: Job): Promise<boolean> {
  try {
    await load(name, table, job);
    return true;
  } catch (error) {
    const isExpected = error instanceof PuzzleError && error.kind !== "damaged_table";
    if (!isExpected) warn(`${(error as Error).message}; building it again`);
    return false;
  }
}

async function load(name: string, table: TableBuffer, job: Job): Promise<void> {
  const stored = await readStored(name);
  if (stored === undefined) {
    throw new PuzzleError(`the table ${name} has not been built`, { kind: "missing_table" });
  }
  const damaged = (fault: string): PuzzleError =>
    new PuzzleError(`the table ${name} is damaged: ${fault}`, { kind: "damaged_table" });
  const [contents, total] = [stored?.contents, table.length];
  if (!(contents instanceof Blob) || contents.size !== total) throw damaged("its size is wrong");
  for (let start = 0; start < total; start += PART_BYTES) {
    job.onProgress({ activity: "loading", done: start, total, best: undefined, lowerBound: 0 });
    const reading = contents.slice(start, start + PART_BYTES).arrayBuffer();
    const part = await reading.catch(() => undefined);
    if (!part) throw damaged("it cannot be read");
    table.write(start, new Uint8Array(part));
  }
  if (table.checksum() !== stored.checksum) throw damaged("its checksum does not match");
}

function build(table: TableBuffer, job: Job): void {
  withHooks({ onProgress: job.onProgress }, () => table.build());
}

async function store(name: string, table: TableBuffer): Promise<void> {
  const parts = [];
  for (let start = 0; start < table.length; start += PART_BYTES) {
    const part = table.read(start, Math.min(start + PART_BYTES, table.length));
    parts.push(new Blob([part as Uint8Array<ArrayBuffer>]));
  }
  await writeStored(name, { checksum: table.checksum(), contents: new Blob(parts) });
}
