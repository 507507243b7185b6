import assert from "node:assert/strict";

import { PuzzleError } from "puzzle-core";

/** Values that are no whole number of any use. */
const NOT_COUNTS = [NaN, 1.5, -1, 2 ** 32 + 1, 2 ** 53, Infinity, 2n ** 64n];
const NOT_NUMBERS = ["3", true, [3], {}, () => 3, Symbol("3")];

/** The `PuzzleError` that `call` throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof PuzzleError, `${call} threw ${error?.stack}`);
    return error;
  }
  assert.fail(`${call} threw nothing`);
}

export function assertRefused(call, kind) {
  assert.equal(refusal(call).kind, kind, String(call));
}

/** Checks that `call` refuses each bad whole number as `kind`, and each other type as such. */
export function assertTakesCounts(call, kind, { optional = false } = {}) {
  for (const value of NOT_COUNTS) assertRefused(() => call(value), kind);
  const others = optional ? NOT_NUMBERS : [...NOT_NUMBERS, null, undefined];
  for (const value of others) assertRefused(() => call(value), "wrong_type");
}

/** The part of `text` that the error of `call(text)` points at. */
export function faultIn(text, call) {
  return text.slice(...refusal(() => call(text)).span);
}
