export { confirm } from "./confirm";
export { chooseFiles, saveFile, saveGame } from "./files";
export { ShareButton, useLink } from "./links";
export { navigate } from "./location";
export { announce, dismissMessage, errorText, sentence, showError, showMessage } from "./messages";
export { dark, letters, reducedMotion } from "./settings";
export { storedChoice, storedSignal } from "./storage";
export { useKeys } from "./use-keys";
export { type Task, type TaskControl, useTask } from "./use-task";
