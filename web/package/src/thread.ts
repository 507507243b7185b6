/** One worker, of a browser or of Node.js. */

import type { Reply, Request } from "./messages.js";
import { node, packageFile } from "./node.js";

/** Where a worker's script is. A bundler finds it only in a whole `new Worker(new URL(…))`. */
export interface WorkerScript {
  /** Its file name in this package, for Node.js. */
  readonly name: string;
  readonly startInBrowser: () => Worker;
}

export interface Thread {
  /** Gets each reply, and a `crash` if the worker fails. */
  listener?: ((reply: Reply) => void) | undefined;
  post(request: Request): void;
  /** Lets a program of Node.js end while this worker has nothing to do. */
  rest(): void;
  end(): void;
}

export function startThread(script: WorkerScript): Thread {
  return node ? nodeThread(node, script.name) : browserThread(script.startInBrowser());
}

/** How many workers can run at once. */
export function coreCount(): number {
  return node?.getBuiltinModule("os").availableParallelism() ?? navigator.hardwareConcurrency;
}

function browserThread(worker: Worker): Thread {
  const thread: Thread = {
    post: (request) => worker.postMessage(request),
    rest: () => undefined,
    end: () => worker.terminate(),
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => thread.listener?.(data);
  worker.onerror = ({ message }) => thread.listener?.({ crash: message || "it did not load" });
  return thread;
}

function nodeThread(process: NodeJS.Process, name: string): Thread {
  const { Worker } = process.getBuiltinModule("worker_threads");
  // Flags such as --input-type are for the program, and would stop a worker from starting.
  const worker = new Worker(packageFile(name), { execArgv: [] });
  const thread: Thread = {
    post(request) {
      worker.ref();
      worker.postMessage(request);
    },
    rest: () => worker.unref(),
    end: () => void worker.terminate(),
  };
  worker.on("message", (reply: Reply) => thread.listener?.(reply));
  worker.on("error", (error) => thread.listener?.({ crash: String(error) }));
  return thread;
}
