import * as wasm from "./generated/twisty.js";
import { serve } from "./serve.js";

serve(wasm);
