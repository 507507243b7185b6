import { readdirSync } from "node:fs";

import { defineConfig } from "rolldown";

const sources = (pattern) =>
  readdirSync(new URL("src", import.meta.url))
    .filter((name) => pattern.test(name))
    .map((name) => `src/${name}`);

// Every file lands in one folder, beside the WebAssembly that the sources name by "./".
export default defineConfig([
  {
    input: sources(/^(common|cube|reverse|bridgit|twisty|save)\.ts$/),
    output: { dir: "dist", chunkFileNames: "shared-[name].js" },
  },
  // It only passes the others on, so that a bundler can leave out those that are not used.
  { input: "src/index.ts", external: /^\.\//, output: { dir: "dist" } },
  // A worker is one file, which is all that some bundlers can make of one.
  ...sources(/-worker\.ts$/).map((input) => ({ input, output: { dir: "dist" } })),
]);
