import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/app";
import { showError } from "./shell/messages";

addEventListener("error", (event) => event.error && showError(event.error));
addEventListener("unhandledrejection", (event) => showError(event.reason));

render(<App />, document.body);
