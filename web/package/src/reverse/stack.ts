import type { Seed } from "../rng.js";
import { checked, optionValues, plain, TextValue } from "../value.js";
import { type Hint, hintOf } from "./hint.js";
import { wasm } from "./module.js";

/** A {@link Stack}, any distinct integers, or their text. */
export type StackLike = Iterable<number | bigint> | string;

/** The numbers 1 to N in some order. It is immutable, and prints and iterates as its numbers. */
export class Stack extends TextValue {
  /** The stack in the order of any distinct integers, or of their text. */
  constructor(numbers: StackLike) {
    super(numbers, wasm.stackText);
  }

  /** The numbers 1 to `size` in order. */
  static sorted(size: number): Stack {
    return checked(Stack, wasm.stackSorted(size));
  }

  /** A uniformly random stack that is not sorted, by default of `DEFAULT_SIZE`. */
  static random(size?: number, options?: { seed?: Seed | undefined }): Stack {
    const [seed] = optionValues(options, "seed");
    return checked(Stack, wasm.stackRandom(size, seed));
  }

  /** Every stack of `size` numbers, in dictionary order. */
  static all(size: number): IterableIterator<Stack> {
    return stacksFrom(wasm.stackSorted(size));
  }

  /** The numbers from left to right. */
  get numbers(): number[] {
    return String(this).split(" ").map(Number);
  }

  /** How many numbers there are. */
  get size(): number {
    return String(this).split(" ").length;
  }

  /** The same as {@link size}. */
  get length(): number {
    return this.size;
  }

  /** One number, counted from the end if `index` is negative. */
  at(index: number): number | undefined {
    return this.numbers.at(index);
  }

  /** Whether the numbers are in order. */
  isSorted(): boolean {
    return wasm.stackIsSorted(String(this));
  }

  /** This stack with its first `count` numbers reversed. */
  flip(count: number): Stack {
    return this.apply([count]);
  }

  /** This stack after all of `flips`, which may be a `Solution`. */
  apply(flips: Iterable<number>): Stack {
    return checked(Stack, wasm.stackApply(String(this), plain(flips)));
  }

  /** The places of 1, 2, 3 and so on. This stack's solutions, backwards, sort that one. */
  inverse(): Stack {
    return checked(Stack, wasm.stackInverse(String(this)));
  }

  /** The neighbours that are not consecutive, with N + 1 after the last. */
  gaps(): number {
    return wasm.stackGaps(String(this));
  }

  /** No solution is shorter than this. It needs no search. */
  lowerBound(): number {
    return wasm.stackLowerBound(String(this));
  }

  /** The flip that the rules of thumb would make, unless the stack is sorted. */
  hint(): Hint | undefined {
    return hintOf(wasm.stackHint(String(this)));
  }

  /** Negative if this comes before `other` in dictionary order, 0 if they are equal, or positive. */
  compare(other: StackLike): number {
    return wasm.stackCompare(String(this), plain(other));
  }

  [Symbol.iterator](): IterableIterator<number> {
    return this.numbers.values();
  }
}

function* stacksFrom(first: string): IterableIterator<Stack> {
  for (let text: string | undefined = first; text; text = wasm.stackSuccessor(text)) {
    yield checked(Stack, text);
  }
}
