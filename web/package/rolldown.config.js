import { readdirSync } from "node:fs";

import { defineConfig } from "rolldown";

const sources = (pattern) =>
  readdirSync(new URL("src", import.meta.url))
    .filter((name) => pattern.test(name))
    .map((name) => `src/${name}`);

// Every file lands in one folder, beside the WebAssembly that the sources name by "./".
// The documentation is in the type declarations, which no page downloads.
const output = { dir: "dist", comments: false, chunkFileNames: "shared-[name].js" };

export default defineConfig([
  { input: sources(/^(common|cube|reverse|bridgit|twisty|save)\.ts$/), output },
  // It only passes the others on, so that a bundler can leave out those that are not used.
  { input: "src/index.ts", external: /^\.\//, output },
  // A worker is one file, which is all that some bundlers can make of one.
  ...sources(/-worker\.ts$/).map((input) => ({ input, output })),
]);
