// Has the cube's worker build the small tables, and writes them for Node.js to read.
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

const inDist = (name) => new URL(`dist/${name}`, import.meta.url);

rmSync(inDist("cube-tables.bin"), { force: true });
const worker = new Worker(inDist("cube-worker.js"));
const module = new WebAssembly.Module(readFileSync(inDist("cube.wasm")));
worker.postMessage({ module, name: "smallTables", args: [] });
const [{ value }] = await once(worker, "message");
writeFileSync(inDist("cube-tables.bin"), value);
await worker.terminate();
