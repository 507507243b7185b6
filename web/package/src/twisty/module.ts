import * as bindings from "../generated/twisty.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const loaded = await load(bindings, new URL("./twisty.wasm", import.meta.url));

export const { wasm } = loaded;

export const runner = new Runner(loaded, {
  name: "twisty-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./twisty-worker.js", import.meta.url), { type: "module" }),
});
