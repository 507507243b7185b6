import type * as save from "puzzle-core/save";
import { saveFile, showError } from "../../shell";

/** Hands a game over as a file. Saves are loaded only now, since they bring in every puzzle. */
export async function saveGame(name: string, game: (module: typeof save) => save.Save) {
  try {
    const module = await import("puzzle-core/save");
    saveFile(name, module.write(game(module)));
  } catch (error) {
    showError(error, "The game cannot be saved");
  }
}
