import { PuzzleError } from "./errors.js";
import { node } from "./node.js";

/** What wasm-bindgen generates for each module. */
export interface Bindings {
  initSync(options: { module: WebAssembly.Module }): unknown;
}

/** Starts the WebAssembly at `url`, and gives its compiled form for workers to share. */
export async function load(bindings: Bindings, url: URL): Promise<WebAssembly.Module> {
  try {
    const file = url.protocol === "file:" && node?.getBuiltinModule("fs").readFileSync(url);
    const module = await WebAssembly.compile(file || (await download(url)));
    bindings.initSync({ module });
    return module;
  } catch (error) {
    const hint = 'Before Vite 8, add "puzzle-core" to optimizeDeps.exclude';
    throw new PuzzleError(`cannot load ${url.href}: ${String(error)}. ${hint}`, { kind: "io" });
  }
}

/** Compiling while streaming would need the server to know the media type. */
async function download(url: URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
