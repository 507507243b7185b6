import { useRef } from "preact/hooks";
import { Segmented } from "../../ui";
import { isHalfway } from "../playback/progress";
import { session } from "../session";
import { count } from "../words";
import styles from "./edit.module.css";
import type { Editor } from "./use-editor";

/** Halfway through a solution, chooses between the cube as it is now and as it was entered. */
export function MomentChoice({ editor }: { editor: Editor }) {
  const { playback } = session.value;
  // A change ends the solution. The choice stays in its place, so that nothing moves under a finger.
  const last = useRef(playback);
  if (playback || !editor.canUndo) last.current = playback;
  if (!isHalfway(last.current)) return null;
  const disabled = !playback;
  return (
    <div class={styles.moment}>
      <Segmented
        label="Show your cube"
        hideLabel
        options={[
          { value: true, label: `Now, after ${count(last.current.done, "move")}`, disabled },
          { value: false, label: "At the start", disabled },
        ]}
        value={editor.wantsNow}
        onChange={editor.setWantsNow}
      />
    </div>
  );
}
