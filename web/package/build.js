// Bundles the sources into dist, which scripts/build-js has given the WebAssembly.
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

import { build } from "rolldown";

const PUZZLES = ["cube", "reverse", "bridgit", "twisty", "save"];

// Every file lands in one folder, beside the WebAssembly that the sources name by "./".
// The documentation is in the type declarations, which no page downloads.
const output = { dir: "dist", comments: false, chunkFileNames: "shared.js" };

/** What a function of a module gives. */
async function call(puzzle, name) {
  const worker = new Worker(`./dist/${puzzle}-worker.js`);
  const module = new WebAssembly.Module(readFileSync(`dist/${puzzle}.wasm`));
  worker.postMessage({ module, name, args: [] });
  const [reply] = await once(worker, "message");
  await worker.terminate();
  if (!("value" in reply)) throw new Error(`${name} failed: ${JSON.stringify(reply)}`);
  return reply.value;
}

for (const puzzle of PUZZLES) {
  // A worker is one file, which is all that some bundlers can make of one.
  await build({ input: `src/${puzzle}-worker.ts`, output });
  // With its constants in the JavaScript, a module need not start when it is imported.
  const constants = JSON.stringify(await call(puzzle, `${puzzle}Constants`));
  writeFileSync(`src/generated/${puzzle}-constants.ts`, `export default ${constants} as const;\n`);
}

rmSync("dist/cube-tables.bin", { force: true });
writeFileSync("dist/cube-tables.bin", await call("cube", "smallTables"));

const entries = ["index", "common", ...PUZZLES];
await build({
  input: entries.map((name) => `src/${name}.ts`),
  // One entry imports another as users do, so that a bundler can leave out those that are not used.
  external: (path, importer) =>
    entries.some((name) => path === `./${name}.js`) && /[\\/]src[\\/]\w+\.ts$/.test(importer),
  makeAbsoluteExternalsRelative: false,
  // Each file costs a round trip, so all that the entries share is in one.
  output: { ...output, codeSplitting: { groups: [{ name: "shared", minShareCount: 2 }] } },
});
