import { printing, type Worded } from "../message.js";

/** What a flip is for. It prints as a phrase, such as "put 4 next to 5". */
export interface Reason extends Worded {
  /** A stable name for the rule. */
  readonly name: string;
}

/** A flip, and why to make it. It prints as a phrase. */
export interface Hint extends Worded {
  readonly flip: number;
  readonly reason: Reason;
}

export function hintOf(fields: Hint | undefined): Hint | undefined {
  return fields && printing({ ...fields, reason: printing(fields.reason) });
}
