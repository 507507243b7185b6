import type { ComponentChildren } from "preact";
import { Dialog } from "../../ui";
import styles from "./shared.module.css";

interface RulesDialogProps {
  title: string;
  /** Keys, between spaces, and what they do. */
  keys: readonly (readonly [keys: string, does: string])[];
  onClose: () => void;
  children: ComponentChildren;
}

export function RulesDialog({ title, keys, onClose, children }: RulesDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <dl class={styles.keys} aria-label="Keys">
        {keys.map(([names, does]) => (
          <div key={names}>
            <dt>
              {names.split(" ").map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
