import * as wasm from "./generated/save.js";
import { serve } from "./serve.js";

serve(wasm);
