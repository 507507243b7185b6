import * as wasm from "../generated/reverse.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const module = await load(wasm, new URL("./reverse.wasm", import.meta.url));

export { wasm };

export const runner = new Runner(wasm, module, {
  name: "reverse-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./reverse-worker.js", import.meta.url), { type: "module" }),
});
