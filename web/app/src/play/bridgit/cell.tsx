import { Plus, Star, X } from "lucide-preact";
import type { Ref } from "preact";
import type * as bridgit from "puzzle-core/bridgit";
import { classes } from "../../ui";
import styles from "./cell.module.css";

const MARKS = {
  wins: { Icon: Plus, words: "wins" },
  best: { Icon: Star, words: "the best cell" },
  loses: { Icon: X, words: "the mistake" },
};

export type Mark = keyof typeof MARKS;

interface CellProps {
  board: bridgit.Board;
  cell: number;
  mark: Mark | undefined;
  showsNumber: boolean;
  isLast: boolean;
  /** Whether its number is typed. */
  isPointed: boolean;
  isOpen: boolean;
  /** Given for the cell under the cursor, which alone is reached by Tab. */
  cursorRef: Ref<HTMLButtonElement> | undefined;
  onTake: (cell: number) => void;
}

/** A diamond over one cell. The diamonds tile the board, so every touch is on some cell. */
export function Cell(props: CellProps) {
  const { board, cell, mark, showsNumber, isLast, isPointed, isOpen, cursorRef, onTake } = props;
  const [row, column] = board.place(cell) ?? [0, 0];
  const owner = board.owner(cell);
  const [from, to] = board.joins(cell, board.toMove) ?? [];
  const { Icon, words } = mark ? MARKS[mark] : { Icon: undefined, words: undefined };
  const name = [`Cell ${cell}`, `row ${row}`, `column ${column}`, owner ?? "empty", words];
  return (
    <button
      ref={cursorRef}
      type="button"
      class={classes(
        styles.cell,
        from?.[0] !== to?.[0] && styles.upright,
        isPointed && styles.pointed,
      )}
      style={{ "--row": row, "--column": column }}
      tabIndex={cursorRef ? 0 : -1}
      aria-label={name.filter(Boolean).join(", ")}
      aria-disabled={!isOpen || owner !== undefined || undefined}
      onClick={() => onTake(cell)}
    >
      {owner ? (
        isLast && <span class={styles.last} />
      ) : (
        <span class={classes(styles.spot, showsNumber && styles.numbered, mark && styles[mark])}>
          {showsNumber ? cell : Icon && <Icon strokeWidth={3.5} />}
        </span>
      )}
    </button>
  );
}
