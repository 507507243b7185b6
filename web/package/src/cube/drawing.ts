import { checked, freeze, optionValues, plain, TextValue } from "../value.js";
import type { Colour, Face } from "./constants.js";
import type { Grip } from "./grip.js";
import { wasm } from "./module.js";

/** The colour of each face. It prints as the letters of the faces U R F D L B. */
export class Scheme extends TextValue {
  /** A top and a front such as "white-green", which is the default, or six letters. */
  constructor(text?: string) {
    super(text, wasm.schemeParse);
  }

  /** The colour of `face`. */
  colour(face: Face): Colour {
    return wasm.schemeColour(String(this), face) as Colour;
  }

  /** The red, green and blue parts of the colour of `face`. */
  rgb(face: Face): [red: number, green: number, blue: number] {
    return wasm.schemeRgb(String(this), face);
  }

  /** The colours of the same cube, held another way. */
  regrip(grip: Grip): Scheme {
    return checked(Scheme, wasm.schemeRegrip(String(this), plain(grip)));
  }
}

/** How an SVG picture shows the six faces. */
export type View = "net" | "corners";

export interface DrawOptions {
  /** The colours of the faces. */
  scheme?: Scheme | string | undefined;
  /** The indices of stickers to mark. */
  marked?: Iterable<number> | undefined;
}

/** A picture of some stickers. It prints as a net. */
export class Drawing {
  readonly #fields: unknown;
  readonly #text: string;

  /** @internal */
  constructor(stickers: string, options?: DrawOptions) {
    const [scheme, marked] = optionValues(options, "scheme", "marked");
    this.#fields = { stickers, scheme, marked };
    this.#text = wasm.drawingText(this.#fields);
    freeze(this);
  }

  /** The net with the escape codes that colour it on a terminal. */
  ansi(): string {
    return wasm.drawingAnsi(this.#fields);
  }

  /** An SVG document. */
  svg(options?: { view?: View | undefined }): string {
    const [view] = optionValues(options, "view");
    return wasm.drawingSvg(this.#fields, view);
  }

  toString(): string {
    return this.#text;
  }
}
