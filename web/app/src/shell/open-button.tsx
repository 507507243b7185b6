import { FolderOpen } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Save } from "puzzle-core/save";
import { IconButton } from "../ui";
import { chooseFiles } from "./files";
import { navigate, path } from "./location";
import { dismissMessage, showError } from "./messages";

export type Saved = Save;

interface OpenButtonProps {
  /** Takes a saved game, or returns false to send it to the page of its own puzzle. */
  onSave: (saved: Saved) => boolean | Promise<boolean>;
  /** Takes the bytes of a `.SOL` file. Without it, such a file goes to the front page. */
  onSolution?: (bytes: Uint8Array) => void | Promise<void>;
}

/** A file on its way from one page to another. */
let forwarded: File | undefined;

/** Opens `.SAV` and `.SOL` files. What the handlers throw is shown as a message. */
export function OpenButton({ onSave, onSolution }: OpenButtonProps) {
  async function open(file: File | undefined) {
    if (!file) return;
    dismissMessage();
    try {
      // It brings in every puzzle, so it is loaded only when a file is opened.
      const save = await import("puzzle-core/save");
      if (file.size > save.MAX_FILE_BYTES) throw new Error("it is too large to be a saved game");
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/\.sol(\.txt)?$/i.test(file.name)) {
        return await (onSolution ? onSolution(bytes) : forward(file, "/"));
      }
      const saved = await save.readAsync(bytes);
      if (!(await onSave(saved))) forward(file, await pageOf(saved));
    } catch (error) {
      showError(error, `${file.name} cannot be opened`);
    }
  }

  useEffect(() => {
    void open(forwarded);
    forwarded = undefined;
  }, []);

  // No `accept`: phones grey out files whose extensions they do not know.
  const choose = async () => open((await chooseFiles())[0]);
  return <IconButton icon={FolderOpen} label="Open a file" onClick={choose} />;
}

function forward(file: File, to: string): void {
  if (to === path.peek()) throw new Error("this page cannot show it");
  forwarded = file;
  navigate(to);
}

async function pageOf(saved: Saved): Promise<string> {
  const [cube, reverse] = await Promise.all([
    import("puzzle-core/cube"),
    import("puzzle-core/reverse"),
  ]);
  if (saved instanceof cube.Stickers) return "/";
  if (saved instanceof cube.Game) return "/play/cube";
  return saved instanceof reverse.Game ? "/play/reverse" : "/play/bridgit";
}
