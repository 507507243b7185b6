/** Node.js, if that is where this runs. A bundler would try to follow an `import` of its modules. */
export const node =
  typeof process === "object" && typeof process.getBuiltinModule === "function"
    ? process
    : undefined;

/** A file of this package, for Node.js alone. A bundler would try to follow `new URL` to it. */
export function packageFile(name: string, base = import.meta.url): URL {
  return new URL(name, base);
}
