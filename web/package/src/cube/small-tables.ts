import { node, packageFile } from "../node.js";

/**
 * In Node.js, fills `table` from the file of the tables that every search needs. Gives whether it did.
 *
 * A browser builds those 3 MB at its first search instead, which is quicker than most downloads.
 */
export function readSmallTable(position: number, table: Uint8Array): boolean {
  const fs = node?.getBuiltinModule("fs");
  if (!fs) return false;
  let file: number | undefined;
  try {
    file = fs.openSync(packageFile("cube-tables.bin"), "r");
    return fs.readSync(file, table, { position }) === table.length;
  } catch {
    // A program that was bundled for Node.js lacks the file.
    return false;
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}
