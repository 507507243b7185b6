import { freeze } from "../value.js";

/** A picture of a board. It prints as text. */
export class Drawing {
  readonly #text: string;
  readonly #svg: string;

  /** @internal */
  constructor({ text, svg }: { text: string; svg: string }) {
    this.#text = text;
    this.#svg = svg;
    freeze(this);
  }

  /** An SVG document, with the winning bridge lit. */
  svg(): string {
    return this.#svg;
  }

  toString(): string {
    return this.#text;
  }
}
