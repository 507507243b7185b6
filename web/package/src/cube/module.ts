import * as bindings from "../generated/cube.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";
import type { TableJobs } from "./table-jobs.js";

const loaded = await load(bindings, new URL("./cube.wasm", import.meta.url));

export const { wasm } = loaded;

export const runner = new Runner<typeof bindings, TableJobs>(loaded, {
  name: "cube-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./cube-worker.js", import.meta.url), { type: "module" }),
});
