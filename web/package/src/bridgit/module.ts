import * as bindings from "../generated/bridgit.js";
import { load } from "../load.js";
import { Runner } from "../runner.js";

const loaded = await load(bindings, new URL("./bridgit.wasm", import.meta.url));

export const { wasm } = loaded;

export const runner = new Runner(loaded, {
  name: "bridgit-worker.js",
  startInBrowser: () =>
    new Worker(new URL("./bridgit-worker.js", import.meta.url), { type: "module" }),
});
