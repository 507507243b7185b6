export * as bridgit from "./bridgit.js";
export * from "./common.js";
export * as cube from "./cube.js";
export * as reverse from "./reverse.js";
export * as save from "./save.js";
export * as twisty from "./twisty.js";
