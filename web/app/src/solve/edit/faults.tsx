import { Wrench } from "lucide-preact";
import type { Ref } from "preact";
import { useState } from "preact/hooks";
import type { Repair } from "puzzle-core/cube";
import { Button, Caption, Notice } from "../../ui";
import { count, inColourWords } from "../words";
import styles from "./edit.module.css";
import type { Impossible } from "./verdict";

const FIRST_REPAIRS = 3;

interface FaultsProps {
  verdict: Impossible;
  repairsRef: Ref<HTMLDivElement>;
  onRepair: (repair: Repair) => void;
}

/** Why the stickers are not a cube, and what would make them one. */
export function Faults({ verdict, repairsRef, onRepair }: FaultsProps) {
  const { message, repairs, suspectsCentres } = verdict;
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? repairs : repairs.slice(0, FIRST_REPAIRS);
  return (
    <>
      {suspectsCentres && (
        <Notice tone="warning" title="Check the centres first">
          These stickers fit a cube with other centres, so yours may be fine.
        </Notice>
      )}
      <Notice
        tone="error"
        title={suspectsCentres ? "If the centres are right" : "This cube is impossible"}
      >
        {message}
      </Notice>
      {repairs.length > 0 && (
        <div ref={repairsRef} class={styles.repairs} role="group" aria-label="Repairs">
          <Caption>If a colour here is not as on your cube, this may be the slip:</Caption>
          {shown.map((repair) => (
            <Button key={repair.message} icon={Wrench} onClick={() => onRepair(repair)}>
              {inColourWords(repair.message)}
            </Button>
          ))}
          {shown.length < repairs.length && (
            <Button variant="quiet" onClick={() => setShowsAll(true)}>
              Show {count(repairs.length - shown.length, "more repair")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
