/** A record that has its own wording. */
export interface Worded {
  /** What `String` gives for it. */
  readonly message: string;
}

/** Makes a record print as its message. It stays a plain object to JSON and to deep equality. */
export function printing<Fields extends Worded>(fields: Fields): Fields {
  return Object.defineProperty(fields, "toString", { value: () => fields.message });
}
