import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The rows of a file in data/, each as its columns. */
export function rows(name) {
  const lines = readFileSync(inCheckout(`data/${name}`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => line.split("\t"));
}

/** What the `puzzles` command prints. */
export function command(...args) {
  const program = process.env.PUZZLES ?? inCheckout("target/debug/puzzles");
  return execFileSync(program, args, { encoding: "utf8" }).trim();
}

export const SCRAMBLED = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD";
export const SUPERFLIP = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB";
/** Proving this one takes more than the first try, which has no large table. */
export const NEEDS_A_TABLE = rows("cubes-optimal.tsv").find(([, length]) => length === "15")[0];
