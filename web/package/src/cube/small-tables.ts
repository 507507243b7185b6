import * as wasm from "../generated/cube.js";
import { node } from "../node.js";

/** In a variable, so that no bundler takes the file for something that a page needs. */
let unread: string | undefined = "cube-tables.bin";

/**
 * In Node.js, reads the 3 MB of tables that every search needs, once.
 *
 * A browser builds them at its first search instead, which is quicker than most downloads.
 */
export function readSmallTables(): void {
  if (!node || !unread) return;
  const [fs, url] = [node.getBuiltinModule("fs"), new URL(unread, import.meta.url)];
  unread = undefined;
  if (fs.existsSync(url)) wasm.provideSmallTables(fs.readFileSync(url));
}
