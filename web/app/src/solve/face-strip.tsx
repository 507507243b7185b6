import type { Face } from "puzzle-core/cube";
import { FACE_NAMES } from "../cube-view/describe";
import styles from "./face-strip.module.css";
import { FACE_ORDER, faceIndices } from "./faces";

interface FaceStripProps {
  size: number;
  /** The CSS colour of the sticker at an index. */
  fill: (index: number) => string;
  marked?: readonly number[];
  /** What screen readers hear after the name of a face. */
  status: (face: Face) => string;
  current: Face;
  onChoose: (face: Face) => void;
}

/** The six faces in small, as buttons that go to them. */
export function FaceStrip({ size, fill, marked = [], status, current, onChoose }: FaceStripProps) {
  return (
    <div class={styles.strip} role="group" aria-label="Faces" style={{ "--size": size }}>
      {FACE_ORDER.map((face) => {
        const indices = faceIndices(face, size);
        const marks = indices.filter((index) => marked.includes(index)).length;
        return (
          <button
            key={face}
            type="button"
            aria-label={`${FACE_NAMES[face]} face, ${status(face)}${marks ? `, ${marks} marked` : ""}`}
            aria-current={face === current}
            data-marks={marks || undefined}
            onClick={() => onChoose(face)}
          >
            <span class={styles.face}>
              {indices.map((index) => (
                <span key={index} style={{ background: fill(index) }} />
              ))}
            </span>
            {FACE_NAMES[face]}
          </button>
        );
      })}
    </div>
  );
}
