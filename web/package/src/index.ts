export * from "./common.js";
export * as cube from "./cube.js";
