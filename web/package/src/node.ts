/** Node.js, if that is where this runs. A bundler would try to follow an `import` of its modules. */
export const node =
  typeof process === "object" && typeof process.getBuiltinModule === "function"
    ? process
    : undefined;
