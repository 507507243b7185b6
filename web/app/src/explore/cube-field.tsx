import { Shuffle, Wrench } from "lucide-preact";
import { scrambleAsync } from "puzzle-core/cube";
import { errorText, sentence, useTask } from "../shell";
import { Button, Caption, Segmented, TextField } from "../ui";
import styles from "./explore.module.css";
import type { Query } from "./query";
import type { Reading } from "./reading";

/** The characters that are quoted on each side of a fault. */
const CONTEXT = 14;

interface CubeFieldProps {
  query: Query;
  reading: Reading;
  onChange: (changes: Partial<Query>) => void;
}

/** The text of the cube, and what is wrong with it. */
export function CubeField({ query, reading, onChange }: CubeFieldProps) {
  const { error, repairs = [], isStickers, stickers } = reading;
  const task = useTask();
  const { size } = stickers;

  async function scramble() {
    const made = await task.run((control) => scrambleAsync({ size, ...control }));
    if (made) onChange({ cube: String(made), size: String(size) });
  }

  const sizes = [3, 2].map((value) => ({
    value,
    label: `${value}×${value}×${value}`,
    disabled: isStickers && value !== size,
  }));

  return (
    <>
      <TextField
        label="Scramble or stickers"
        value={query.cube}
        onInput={(cube) => onChange({ cube })}
        rows={3}
        monospace
        placeholder="R U R' F2 D …"
        hint={query.cube ? undefined : "Moves, or 54 or 24 stickers in the order URFDLB."}
        error={error && errorText(error)}
      />
      {error?.span && <Fault text={query.cube} span={error.span} />}
      {repairs.length > 0 && (
        <div class={styles.repairs} role="group" aria-label="Repairs">
          <Caption>
            {repairs.length > 1 ? "Any one of these" : "This"} would make it a cube:
          </Caption>
          {repairs.map(({ message, stickers }) => (
            <Button
              key={message}
              icon={Wrench}
              onClick={() => onChange({ cube: String(stickers) })}
            >
              {sentence(message)}
            </Button>
          ))}
        </div>
      )}
      <div class={styles.pair}>
        <Segmented
          label="Size"
          hideLabel
          options={sizes}
          value={size}
          onChange={(size) => onChange({ size: String(size) })}
        />
        <Button icon={Shuffle} onClick={scramble}>
          Random
        </Button>
      </div>
    </>
  );
}

/** The text around a fault, with the fault marked. */
function Fault({ text, span: [start, end] }: { text: string; span: readonly [number, number] }) {
  const stop = Math.min(end, start + 2 * CONTEXT);
  return (
    <code class={styles.fault}>
      {start > CONTEXT && "…"}
      {text.slice(Math.max(start - CONTEXT, 0), start)}
      <mark>{text.slice(start, stop) || " "}</mark>
      {text.slice(stop, stop + CONTEXT)}
      {stop + CONTEXT < text.length && "…"}
    </code>
  );
}
