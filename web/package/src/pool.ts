/** The workers of one module. Each does one call at a time, and keeps its tables for the next. */

import type { AsyncControl } from "./control.js";
import { PuzzleError } from "./errors.js";
import type { Request } from "./messages.js";
import { coreCount, startThread, type Thread, type WorkerScript } from "./thread.js";

/** Each worker has tables of its own, so more would cost too much memory. */
const MAX_WORKERS = 4;
/** Even on one core, a short call should not have to wait for a long one. */
const MIN_WORKERS = 2;

type Hooks = Pick<AsyncControl, "onProgress" | "signal">;

const pools: Pool[] = [];

/** Ends the workers that have nothing to do, which gives back the memory of their tables. */
export function releaseWorkers(): void {
  for (const pool of pools) pool.release();
}

export class Pool {
  readonly #script: WorkerScript;
  readonly #idle: Thread[] = [];
  /** Starts each call that waits for a worker, in order. */
  readonly #waiting = new Set<() => void>();
  #busy = 0;

  constructor(script: WorkerScript) {
    this.#script = script;
    pools.push(this);
  }

  release(): void {
    for (const thread of this.#idle.splice(0)) thread.end();
  }

  async run(request: Request, hooks: Hooks): Promise<unknown> {
    await this.#takeTurn(hooks.signal);
    try {
      hooks.signal?.throwIfAborted();
      return await this.#call(this.#idle.pop() ?? startThread(this.#script), request, hooks);
    } finally {
      this.#passTurn();
    }
  }

  async #takeTurn(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    if (this.#busy < Math.max(MIN_WORKERS, Math.min(MAX_WORKERS, coreCount()))) {
      this.#busy += 1;
      return;
    }
    await new Promise<void>((resolve, reject) => {
      const abort = (): void => {
        this.#waiting.delete(start);
        reject(signal?.reason);
      };
      const start = (): void => {
        signal?.removeEventListener("abort", abort);
        this.#waiting.delete(start);
        resolve();
      };
      signal?.addEventListener("abort", abort, { once: true });
      this.#waiting.add(start);
    });
  }

  #passTurn(): void {
    const [next] = this.#waiting;
    if (next) next();
    else this.#busy -= 1;
  }

  #call(thread: Thread, request: Request, { onProgress, signal }: Hooks): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const detach = (): void => {
        thread.listener = undefined;
        signal?.removeEventListener("abort", abort);
      };
      // A worker reads no message while it searches, and shared memory would need special HTTP
      // headers. So the only way to stop one is to end it.
      const fail = (reason: unknown): void => {
        detach();
        thread.end();
        reject(reason);
      };
      const abort = (): void => fail(signal?.reason);

      thread.listener = (reply) => {
        if ("progress" in reply) {
          try {
            onProgress?.(reply.progress);
          } catch (error) {
            fail(error);
          }
        } else if ("crash" in reply) {
          fail(new PuzzleError(`the worker failed: ${reply.crash}`, { kind: "worker_failed" }));
        } else {
          detach();
          thread.rest();
          this.#idle.push(thread);
          if ("value" in reply) resolve(reply.value);
          else reject(new PuzzleError(reply.error.message, reply.error));
        }
      };
      signal?.addEventListener("abort", abort, { once: true });
      try {
        thread.post(request);
      } catch {
        fail(new PuzzleError("an argument cannot be sent to a worker", { kind: "wrong_type" }));
      }
    });
  }
}
