import { Square } from "lucide-preact";
import { Button } from "./button";
import styles from "./progress.module.css";

interface ProgressProps {
  label: string;
  /** From 0 to 1. Without it the bar shows only that work goes on. */
  fraction?: number;
  /** Adds a Stop button. */
  onStop?: () => void;
}

export function Progress({ label, fraction, onStop }: ProgressProps) {
  const percent = fraction === undefined ? undefined : Math.round(fraction * 100);
  return (
    <div class={styles.progress}>
      <div class={styles.body}>
        <span aria-hidden>{label}</span>
        <div class={styles.track} role="progressbar" aria-label={label} aria-valuenow={percent}>
          <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
        </div>
      </div>
      {onStop && (
        <Button icon={Square} onClick={onStop}>
          Stop
        </Button>
      )}
    </div>
  );
}
