import * as wasm from "./generated/bridgit.js";
import { serve } from "./serve.js";

serve(wasm);
