import { Check, Copy, Share2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, IconButton, TextField } from "../ui";
import { clearQuery, linkTo, path, query } from "./location";
import { showError } from "./messages";

/**
 * Calls `open` with the fields of a shared link. What it throws is shown as a message, and so is a
 * field that is not one of `names`. The fields then leave the address, so that a reload does not
 * open them again over later moves.
 */
export function useLink(
  names: readonly string[],
  open: (fields: URLSearchParams) => void | Promise<void>,
): void {
  const text = query.value;
  const [ownPath] = useState(path.peek());
  const isOwn = path.value === ownPath;
  useEffect(() => {
    if (text && isOwn) void follow();

    async function follow() {
      try {
        const fields = new URLSearchParams(text);
        const unknown = [...fields.keys()].find((name) => !names.includes(name));
        if (unknown !== undefined) throw new Error(`this page knows no field “${unknown}”`);
        await open(fields);
      } catch (error) {
        showError(error, "This link cannot be opened");
      }
      if (query.peek() === text) clearQuery();
    }
  }, [text, isOwn]);
}

interface ShareButtonProps {
  /** The fields that `useLink` will be given. */
  fields: () => Record<string, string>;
  disabled?: boolean;
}

export function ShareButton({ fields, disabled }: ShareButtonProps) {
  const [link, setLink] = useState<string>();
  const share = () => setLink(linkTo(path.value, fields()));
  return (
    <>
      <IconButton icon={Share2} label="Share a link" disabled={disabled} onClick={share} />
      {link && <ShareDialog link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}

function ShareDialog({ link, onClose }: { link: string; onClose: () => void }) {
  const [copied, setCopied] = useState<boolean>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }
  const actions = (
    <Button variant="primary" icon={copied ? Check : Copy} onClick={copy}>
      {copied ? "Copied" : "Copy the link"}
    </Button>
  );
  return (
    <Dialog title="Share this position" onClose={onClose} actions={actions}>
      <TextField
        label="Link"
        value={link}
        rows={3}
        hint="The whole position is in the link."
        error={
          copied === false ? "The browser refused to copy. Select the link instead." : undefined
        }
      />
    </Dialog>
  );
}
