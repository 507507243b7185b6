import type * as save from "puzzle-core/save";
import { showError } from "./messages";

/** Lets the user choose files, and gives none if they cancel. */
export function chooseFiles(
  options: { accept?: string; multiple?: boolean } = {},
): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Hands a text to the browser as a download. */
export function saveFile(name: string, text: string): void {
  // With a text type, some browsers add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands a game over as a file. Saves are loaded only now, since they bring in every puzzle. */
export async function saveGame(name: string, game: (module: typeof save) => save.Save) {
  try {
    const module = await import("puzzle-core/save");
    saveFile(name, module.write(game(module)));
  } catch (error) {
    showError(error, "The game cannot be saved");
  }
}
