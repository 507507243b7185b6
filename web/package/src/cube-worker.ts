import { readSmallTables } from "./cube/small-tables.js";
import { answer } from "./cube/table-jobs.js";
import * as wasm from "./generated/cube.js";
import { serve } from "./serve.js";

serve(wasm, (job) => {
  readSmallTables();
  return answer(job);
});
