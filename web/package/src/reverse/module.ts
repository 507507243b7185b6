import * as bindings from "../generated/reverse.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const loaded = await load(bindings, new URL("./reverse.wasm", import.meta.url));

export const { wasm } = loaded;

export const runner = new Runner(loaded, {
  name: "reverse-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./reverse-worker.js", import.meta.url), { type: "module" }),
});
