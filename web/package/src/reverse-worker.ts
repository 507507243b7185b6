import * as wasm from "./generated/reverse.js";
import { serve } from "./serve.js";

serve(wasm);
