/** What a worker and its owner tell each other. */

import type { Progress } from "./control.js";
import type { ErrorRecord } from "./errors.js";

/** A call of one function of a module. */
export interface Request {
  readonly module: WebAssembly.Module;
  readonly name: string;
  readonly args: unknown[];
}

export type Reply =
  | { readonly progress: Progress }
  | { readonly value: unknown }
  | { readonly error: ErrorRecord }
  /** Anything else that was thrown, after which the module's memory cannot be trusted. */
  | { readonly crash: string };
