import { node } from "./node.js";

/** Says that an input may have been misread or that a table is damaged, and lets the work go on. */
export function warn(message: string): void {
  if (node) node.emitWarning(message, "PuzzleWarning");
  else console.warn(`puzzle-core: ${message}`);
}
