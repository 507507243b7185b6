// Runs the Rust tests in the WebAssembly module that is named, as cargo's runner. The module can
// print nothing, so a test that fails shows as a trap, with its name in the stack trace.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
