import type { TargetedEvent } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import styles from "./fields.module.css";

interface TextFieldProps {
  label: string;
  value: string;
  /** Without it the field is read-only. */
  onInput?: (value: string) => void;
  /** Makes a field of several lines. */
  rows?: number;
  placeholder?: string;
  inputMode?: "numeric" | "decimal";
  monospace?: boolean;
  hint?: string;
  /** Takes the place of the hint. */
  error?: string;
}

export function TextField(props: TextFieldProps) {
  const { label, onInput, rows, monospace, hint, error, ...rest } = props;
  const id = useId();
  const note = error ?? hint;
  const attributes = {
    ...rest,
    id,
    class: classes(styles.input, monospace && styles.monospace),
    readOnly: !onInput,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    "aria-invalid": error !== undefined,
    "aria-describedby": note && `${id}-note`,
    onInput: (event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onInput?.(event.currentTarget.value),
  };
  return (
    <div class={styles.field}>
      <label for={id} class={styles.label}>
        {label}
      </label>
      {rows ? <textarea {...attributes} rows={rows} /> : <input {...attributes} type="text" />}
      {note && (
        <p id={`${id}-note`} class={classes(styles.note, error && styles.error)}>
          {note}
        </p>
      )}
    </div>
  );
}
