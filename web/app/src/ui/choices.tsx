import { ChevronDown } from "lucide-preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import styles from "./fields.module.css";

export interface Option<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

interface ChoiceProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few options, all in sight. */
export function Segmented<const T>({ label, hideLabel, options, value, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class={styles.field} role="radiogroup" aria-labelledby={id}>
      <span id={id} class={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </span>
      <div class={styles.segments}>
        {options.map((option) => (
          <label key={option.label} class={styles.segment}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}

/** One of many options, in a list that drops down. */
export function Select<const T>({ label, hideLabel, options, value, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class={styles.field}>
      <label for={id} class={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      <select
        id={id}
        class={classes(styles.input, styles.select)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={option.label} selected={option.value === value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown class={styles.chevron} size={18} aria-hidden />
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <label class={styles.switch}>
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
