/** What a puzzle is made from, in the form that WebAssembly and its workers take. */

import { PuzzleError, wrongType } from "../errors.js";
import constants from "../generated/twisty-constants.js";
import { plain } from "../value.js";

/** The names of the built-in puzzles. */
export const BUILT_IN: readonly string[] = Object.freeze(constants.builtIn);

/** The name of the only orbit of a puzzle of permutations. */
export const PLAIN_ORBIT: string = constants.plainOrbit;

/** A name in {@link BUILT_IN}, the text of a `.tws` file, or KPuzzle JSON as a text or an object. */
export type Definition = string | object;

/** Permutations by name. Those of a list are called `a` to `z`, `aa` and so on. */
export type Permutations =
  | Readonly<Record<string, Iterable<number>>>
  | ReadonlyMap<string, Iterable<number>>
  | Iterable<Iterable<number>>;

export type Source = string | { readonly moves: unknown; readonly solved: unknown };

export function definitionSource(definition: Definition): string {
  if (typeof definition !== "string") return jsonOf(definition, "a name, a text or KPuzzle JSON");
  if (!definition.includes("\n") && /\.(tws|json)$/i.test(definition)) {
    const message = "this is a path and not a definition: give the text of the file";
    throw new PuzzleError(message, { kind: "bad_definition" });
  }
  const name = definition.trim().toLowerCase();
  return BUILT_IN.includes(name) ? name : definition;
}

export function permutationSource(moves: Permutations, solved?: Iterable<number>): Source {
  if (typeof moves !== "object" || moves === null) throw wrongType("permutations");
  // An object would put the names that are numbers first.
  const given = plain(moves instanceof Map ? [...moves] : moves) as object;
  const named = Array.isArray(given) ? given : Object.entries(given);
  const isUnnamed = Array.isArray(given) && !(moves instanceof Map);
  return {
    moves: isUnnamed ? named.map((move, index) => [letterName(index), move]) : named,
    solved: plain(solved),
  };
}

/** The JSON of an object that is not a list. */
export function jsonOf(given: unknown, expected: string): string {
  const value = plain(given);
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw wrongType(expected);
  }
  return exactJson(value);
}

/** JSON in which no number is silently changed: `JSON.stringify` writes NaN as null. */
export function exactJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === "bigint") return Number(item);
    return typeof item === "number" && !Number.isFinite(item) ? String(item) : item;
  });
}

function letterName(index: number): string {
  const last = String.fromCharCode("a".charCodeAt(0) + (index % 26));
  return index < 26 ? last : letterName(Math.floor(index / 26) - 1) + last;
}
