import { type Signal, signal } from "@preact/signals";
import { showError } from "./messages";

interface Format<T> {
  initial: () => T;
  write: (value: T) => string;
  /** Throws if the text is not a valid value. */
  read: (text: string) => T;
}

let toldOfRefusal = false;

/**
 * A signal that outlives the tab. It is stored whenever it is given a new value, so an object
 * that changes in place must be wrapped in a new one.
 */
export function storedSignal<T>(name: string, format: Format<T>): Signal<T> {
  const key = `puzzles.${name}`;
  const stored = signal(load(key, format));
  let first = true;
  stored.subscribe((value) => {
    // What could not be read stays in the store until there is something new to keep.
    if (!first) withStorage((storage) => storage.setItem(key, format.write(value)));
    first = false;
  });
  return stored;
}

/** A stored signal that holds one of a few plain values, at first the first of them. */
export function storedChoice<const T>(name: string, choices: readonly [T, ...T[]]): Signal<T> {
  return storedSignal(name, {
    initial: () => choices[0],
    write: String,
    read(text) {
      const choice = choices.find((choice) => String(choice) === text);
      if (choice === undefined) throw new Error(`the setting "${name}" has an unknown value`);
      return choice;
    },
  });
}

function load<T>(key: string, format: Format<T>): T {
  const text = withStorage((storage) => storage.getItem(key));
  try {
    if (typeof text === "string") return format.read(text);
  } catch (error) {
    showError(error, "What this browser had kept is damaged, so the page starts afresh");
  }
  return format.initial();
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    if (!toldOfRefusal) {
      showError("Save to a file before you close the tab.", "This browser is keeping nothing");
    }
    toldOfRefusal = true;
    return undefined;
  }
}
