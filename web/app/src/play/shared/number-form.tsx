import type { TargetedKeyboardEvent } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "../../shell";
import { Button, TextField } from "../../ui";
import styles from "./shared.module.css";

interface NumberFormProps {
  label: string;
  /** The label of the button. */
  action: string;
  value: string;
  placeholder?: string;
  onInput: (value: string) => void;
  onSubmit: () => void;
  /** The page's own keys, which go on working in the field. */
  onKey: (key: string) => boolean;
}

/** A move as a number. A digit that is typed anywhere on the page starts a new one here. */
export function NumberForm({ action, onSubmit, onKey, ...field }: NumberFormProps) {
  const form = useRef<HTMLFormElement>(null);
  useKeys((key) => {
    if (!/^\d$/.test(key)) return false;
    const input = form.current?.querySelector("input");
    input?.focus();
    // The browser then types the digit over the selection.
    input?.select();
    return false;
  });

  function passOn(event: TargetedKeyboardEvent<HTMLFormElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(event.target instanceof HTMLInputElement)) return;
    const isOwn =
      /^([a-z?]|Escape)$/i.test(event.key) || (!field.value && /^Arrow/.test(event.key));
    if (isOwn && onKey(event.key)) event.preventDefault();
  }

  return (
    <form
      ref={form}
      class={styles.numberForm}
      onKeyDown={passOn}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <TextField {...field} inputMode="numeric" />
      <Button type="submit" variant="primary">
        {action}
      </Button>
    </form>
  );
}
