/** The cube's WebAssembly, started. */

import * as wasm from "../generated/cube.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";
import { readSmallTables } from "./small-tables.js";
import type { TableJobs } from "./table-jobs.js";

const module = await load(wasm, new URL("./cube.wasm", import.meta.url));
readSmallTables();

export const runner = new Runner<typeof wasm, TableJobs>(wasm, module, {
  name: "cube-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./cube-worker.js", import.meta.url), { type: "module" }),
});

export { wasm };
