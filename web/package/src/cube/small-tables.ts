import * as wasm from "../generated/cube.js";
import { node, packageFile } from "../node.js";

let isRead = false;

/**
 * In Node.js, reads the 3 MB of tables that every search needs, once.
 *
 * A browser builds them at its first search instead, which is quicker than most downloads.
 */
export function readSmallTables(): void {
  if (!node || isRead) return;
  const [fs, url] = [node.getBuiltinModule("fs"), packageFile("cube-tables.bin")];
  isRead = true;
  if (fs.existsSync(url)) wasm.provideSmallTables(fs.readFileSync(url));
}
