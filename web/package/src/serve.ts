/** A worker's side: it calls the functions of one module as it is asked to. */

import type { Progress } from "./control.js";
import { PuzzleError } from "./errors.js";
import { withHooks } from "./host.js";
import type { Bindings } from "./load.js";
import type { Reply, Request } from "./messages.js";
import { node } from "./node.js";

/** One request, for a worker to answer. */
export interface Job extends Request {
  /** Calls the function that was asked for. */
  call(): unknown;
  onProgress(progress: Progress): void;
}

export function serve(
  bindings: Bindings,
  answer = (job: Job): unknown => withHooks({ onProgress: job.onProgress }, job.call),
): void {
  const owner: unknown = node?.getBuiltinModule("worker_threads").parentPort ?? self;
  const port = owner as MessagePort;
  const reply = (message: Reply): void => port.postMessage(message);

  port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    try {
      bindings.initSync({ module: request.module });
      const value = await answer({
        ...request,
        call: () => Reflect.apply(Reflect.get(bindings, request.name), undefined, request.args),
        onProgress: (progress) => reply({ progress }),
      });
      reply({ value });
    } catch (error) {
      reply(error instanceof PuzzleError ? { error: error.toJSON() } : { crash: String(error) });
    }
  };
}
