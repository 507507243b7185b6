import { checked, plain, TextValue } from "../value.js";
import type { Face } from "./constants.js";
import { wasm } from "./module.js";

/** A change in how the cube is held: one of its 24 rotations. It prints as its top and front. */
export class Grip extends TextValue {
  /** The one that brings the face `top` to the top and `front` to the front. */
  constructor(top: Face = "U", front: Face = "F") {
    super(top, (given) => wasm.gripHolding(given, front));
  }

  /** All 24, starting with no change. */
  static all(): Grip[] {
    return wasm.gripAll().map((text: string) => checked(Grip, text));
  }

  /** Where it carries the centre that was at `face`. */
  face(face: Face): Face {
    return wasm.gripFace(String(this), face) as Face;
  }

  /** This change and then `other`. A method called `then` would make it look like a promise. */
  followedBy(other: Grip): Grip {
    return checked(Grip, wasm.gripThen(String(this), plain(other)));
  }

  /** The change that undoes this one. */
  inverse(): Grip {
    return checked(Grip, wasm.gripInverse(String(this)));
  }
}

/** The face across the cube from `face`. */
export function opposite(face: Face): Face {
  return wasm.faceOpposite(face) as Face;
}
