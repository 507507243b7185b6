import type { CSSProperties } from "preact";
import styles from "./scan.module.css";

interface SampleGridProps {
  size: number;
  /** What is being read in each cell. */
  colours: readonly string[] | undefined;
  /** Its place in the picture. */
  place: CSSProperties;
}

/** The grid over a picture that shows where the stickers are read. */
export function SampleGrid({ size, colours, place }: SampleGridProps) {
  return (
    <div class={styles.grid} style={{ ...place, "--size": size }}>
      {Array.from({ length: size * size }, (_, index) => (
        <span key={index} style={{ "--sample": colours?.[index] }} />
      ))}
    </div>
  );
}
