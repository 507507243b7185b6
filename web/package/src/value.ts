/** How values reach WebAssembly: as strings, numbers, arrays and plain objects. */

import { PuzzleError, wrongType } from "./errors.js";

/** The method that gives an object's plain form. */
export const PLAIN = Symbol("plain");

/** Marks a text that WebAssembly wrote, which a constructor need not check again. */
class Checked {
  constructor(readonly text: string) {}
}

/** No argument has more items in all, so an endless one ends here. */
const MAX_ITEMS = 10_000_000;
/** No argument is nested deeper, so one that holds itself ends here. */
const MAX_DEPTH = 16;

/** An immutable value that is its text, and so needs no `free`. */
export abstract class TextValue {
  /** An own property, so that a console shows it and a test's deep equality sees it. */
  private readonly text: string;

  /** `check` gives the text for any argument but a {@link Checked} one. */
  protected constructor(given: unknown, check: (given: unknown) => string) {
    this.text = given instanceof Checked ? given.text : check(plain(given));
  }

  /** Whether `other` is of the same class, and the same. */
  equals(other: unknown): boolean {
    return other instanceof this.constructor && String(other) === this.text;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }

  /** @internal */
  [PLAIN](): unknown {
    return this.text;
  }
}

type ClassOf<T> = new (given: never) => T;

/** The value of a class whose text WebAssembly has just written. */
export function checked<T>(Class: ClassOf<T>, text: string): T;
export function checked<T>(Class: ClassOf<T>, text: string | undefined): T | undefined;
export function checked<T>(Class: ClassOf<T>, text: string | undefined): T | undefined {
  return text === undefined ? undefined : new Class(new Checked(text) as never);
}

/** For an object that has private members, which fail inside a proxy. Vue leaves a frozen one alone. */
export function freeze(object: object): void {
  Object.freeze(object);
}

/** `given` with each class in its plain form, and each iterable but a string as an array. */
export function plain(given: unknown): unknown {
  let items = 0;
  const convert = (value: unknown, depth: number): unknown => {
    if (++items > MAX_ITEMS) {
      const message = `an argument can have at most ${MAX_ITEMS} items`;
      throw new PuzzleError(message, { kind: "out_of_range" });
    }
    if (typeof value !== "object" || value === null) return value;
    if (depth > MAX_DEPTH) throw wrongType("a value that is not nested so deeply");
    if (PLAIN in value) return (value[PLAIN] as () => unknown)();
    if (Symbol.iterator in value && !(value instanceof Map)) {
      return Array.from(value as Iterable<unknown>, (item) => convert(item, depth + 1));
    }
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    return Object.fromEntries(entries.map(([name, item]) => [name, convert(item, depth + 1)]));
  };
  return convert(given, 0);
}

/** The plain values of the options `names`, in that order. Any other option is refused. */
export function optionValues<Options extends object>(
  options: Options | undefined,
  ...names: (keyof Options & string)[]
): unknown[] {
  const given = optionsOf(options);
  const unknown = Object.keys(given).find((name) => !(names as string[]).includes(name));
  if (unknown !== undefined) {
    const message = `unknown option ${JSON.stringify(unknown)}: use ${names.join(", ")}`;
    throw new PuzzleError(message, { kind: "unknown_option" });
  }
  return names.map((name) => plain(given[name]));
}

/** The last argument of a call, which may be left out but may be nothing but a plain object. */
export function optionsOf<Options extends object>(options: Options | undefined): Partial<Options> {
  const given = options ?? {};
  // What a signal, a promise or an heir of another object stands for would be ignored.
  const parent = Object.getPrototypeOf(given) as object | null;
  const isPlain = parent === null || Object.getPrototypeOf(parent) === null;
  if (!isPlain) throw wrongType("a plain object of options");
  return given;
}
