import * as wasm from "../generated/twisty.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const module = await load(wasm, new URL("./twisty.wasm", import.meta.url));

export { wasm };

export const runner = new Runner(wasm, module, {
  name: "twisty-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./twisty-worker.js", import.meta.url), { type: "module" }),
});
