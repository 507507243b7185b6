/** Long work, in both its forms: on this thread, or in a worker. */

import type { AsyncControl, Control } from "./control.js";
import { PuzzleError, wrongType } from "./errors.js";
import { withHooks } from "./host.js";
import type { Loaded } from "./load.js";
import { Pool } from "./pool.js";
import type { WorkerScript } from "./thread.js";
import { optionsOf, plain } from "./value.js";

/**
 * Calls the functions of one module. Each gets `args` in their plain form, and then the options
 * without their hooks. `Fields` is the plain data that it gives.
 */
export class Runner<Functions extends object, WorkerJobs = object> {
  readonly #loaded: Loaded<Functions>;
  readonly #pool: Pool;

  constructor(loaded: Loaded<Functions>, script: WorkerScript) {
    this.#loaded = loaded;
    this.#pool = new Pool(script);
  }

  run<Fields>(name: keyof Functions, args: unknown[], options?: Control): Fields {
    const { onProgress, stopWhen, signal, ...rest } = optionsOf<Control & AsyncControl>(options);
    refuseIfGiven(signal, "'signal' is for the async form: use stopWhen");
    checkFunctions({ onProgress, stopWhen });
    const work = this.#loaded.wasm[name] as (...args: unknown[]) => Fields;
    const given = [...args, rest].map((each) => plain(each));
    return withHooks({ onProgress, stopWhen }, () => work(...given));
  }

  async runAsync<Fields>(
    name: keyof (Functions & WorkerJobs) & string,
    args: unknown[],
    options?: AsyncControl,
  ): Promise<Fields> {
    const { onProgress, stopWhen, signal, ...rest } = optionsOf<Control & AsyncControl>(options);
    refuseIfGiven(stopWhen, "'stopWhen' cannot be asked from a worker: use signal");
    checkFunctions({ onProgress });
    if (signal != null && typeof signal.throwIfAborted !== "function") {
      throw wrongType("an AbortSignal for the option 'signal'");
    }
    const request = {
      module: this.#loaded.compiled(),
      name,
      args: [...args, rest].map((it) => plain(it)),
    };
    return (await this.#pool.run(request, { onProgress, signal })) as Fields;
  }
}

function refuseIfGiven(option: unknown, fault: string): void {
  if (option != null) throw new PuzzleError(`the option ${fault}`, { kind: "unknown_option" });
}

export function checkFunctions(options: Record<string, unknown>): void {
  for (const [name, hook] of Object.entries(options)) {
    if (hook != null && typeof hook !== "function") {
      throw wrongType(`a function for the option '${name}'`);
    }
  }
}
