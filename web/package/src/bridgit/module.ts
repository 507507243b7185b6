import * as wasm from "../generated/bridgit.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const module = await load(wasm, new URL("./bridgit.wasm", import.meta.url));

export { wasm };

export const runner = new Runner(wasm, module, {
  name: "bridgit-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./bridgit-worker.js", import.meta.url), { type: "module" }),
});
