/** What WebAssembly calls while it works: a clock, randomness, and the hooks of the call. */

import type { Activity, Control, Progress } from "./control.js";
import { PuzzleError } from "./errors.js";

const MILLISECONDS_BETWEEN_REPORTS = 50;

export interface Hooks extends Pick<Control, "onProgress" | "stopWhen"> {
  /** The names of the large tables in storage, for a call that can wait for one. */
  storedTables?: readonly string[] | undefined;
}

/** Ends a call that can go on only once this table is provided. */
export class TableRequest {
  constructor(readonly table: string) {}
}

interface Call extends Hooks {
  reported?: { activity: Activity; at: number };
  /** What a hook threw. It must not unwind WebAssembly, so it stops the work and is thrown after. */
  failure?: { thrown: unknown };
}

let current: Call | undefined;

/** Does `work` with these hooks. */
export function withHooks<Result>(hooks: Hooks, work: () => Result): Result {
  if (current) {
    // The solver may hold a lock, which nothing could release on one thread.
    throw new PuzzleError("a callback cannot start other long work", { kind: "busy" });
  }
  const call: Call = { ...hooks };
  current = call;
  try {
    const result = work();
    if (!call.failure) return result;
  } catch (error) {
    if (!call.failure) throw error;
  } finally {
    current = undefined;
  }
  throw call.failure.thrown;
}

function guarded<Result>(call: Call, hook: () => Result): Result | undefined {
  try {
    return hook();
  } catch (thrown) {
    call.failure ??= { thrown };
    return undefined;
  }
}

export function isStopped(): boolean {
  if (current?.stopWhen && !current.failure && guarded(current, current.stopWhen)) return true;
  return current?.failure !== undefined;
}

export function isReportDue(activity: Activity, isLast: boolean): boolean {
  if (!current?.onProgress || current.failure) return false;
  const last = current.reported;
  if (isLast || last?.activity !== activity) return true;
  return milliseconds() - last.at >= MILLISECONDS_BETWEEN_REPORTS;
}

export function report(progress: Progress): void {
  const call = current;
  if (!call) return;
  call.reported = { activity: progress.activity, at: milliseconds() };
  guarded(call, () => call.onProgress?.(progress));
}

export function isTableStored(name: string): boolean {
  return current?.storedTables?.includes(name) ?? false;
}

export function requestTable(name: string): boolean {
  if (!current?.storedTables) return false;
  current.failure ??= { thrown: new TableRequest(name) };
  return true;
}

export function milliseconds(): number {
  return performance.now();
}

export function fillRandomly(bytes: Uint8Array<ArrayBuffer>): void {
  crypto.getRandomValues(bytes);
}
