import { answer } from "./cube/table-jobs.js";
import * as wasm from "./generated/cube.js";
import { serve } from "./serve.js";

serve(wasm, answer);
