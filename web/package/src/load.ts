import { PuzzleError } from "./errors.js";
import { node } from "./node.js";

/** What wasm-bindgen generates for each module. */
export interface Bindings {
  initSync(options: { module: WebAssembly.Module }): unknown;
}

/** A module that is ready to use. */
export interface Loaded<Functions> {
  readonly wasm: Functions;
  /** Its compiled form, for workers to share. */
  compiled(): WebAssembly.Module;
}

/** Loads the WebAssembly at `url`: a download at once, and a file when it is first used. */
export async function load<Functions extends Bindings>(
  bindings: Functions,
  url: URL,
): Promise<Loaded<Functions>> {
  const fs = url.protocol === "file:" ? node?.getBuiltinModule("fs") : undefined;
  let module: WebAssembly.Module | undefined;
  const start = (compiled: WebAssembly.Module): WebAssembly.Module => {
    bindings.initSync({ module: compiled });
    return compiled;
  };
  if (!fs) {
    const downloaded = start(await download(url));
    return { wasm: bindings, compiled: () => downloaded };
  }
  const compiled = (): WebAssembly.Module =>
    (module ??= start(new WebAssembly.Module(fs.readFileSync(url))));
  const get = (target: Functions, name: PropertyKey): unknown => {
    compiled();
    return Reflect.get(target, name);
  };
  return { wasm: new Proxy(bindings, { get }), compiled };
}

/** Compiling while streaming would need the server to know the media type. */
async function download(url: URL): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    const hint = 'Before Vite 8, add "puzzle-core" to optimizeDeps.exclude';
    throw new PuzzleError(`cannot load ${url.href}: ${String(error)}. ${hint}`, { kind: "io" });
  }
}
