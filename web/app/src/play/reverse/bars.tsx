import { ArrowLeftRight } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { classes } from "../../ui";
import { clamp, range } from "../shared/numbers";
import { type Cursor, useCursor } from "../shared/use-cursor";
import { useScroller } from "../shared/use-scroller";
import styles from "./bars.module.css";
import { isOver, type Round } from "./round";

const MARGIN = 14;
const WIDEST_COLUMN = 76;
const PIXELS_PER_DIGIT = 9;
/** Columns that are drawn beyond each edge, ready for scrolling. */
const SPARE_COLUMNS = 12;
/** A bar that comes from further off than this many columns is out of sight anyway. */
const LONGEST_FLIGHT = 60;

interface BarsProps {
  round: Round;
  /** How many numbers are marked, or 0. */
  chosen: number;
  cursor: Cursor;
  onFlip: (count: number) => void;
}

/** The stack as bars. Each stands in a button that reverses the numbers up to it. */
export function Bars({ round, chosen, cursor, onFlip }: BarsProps) {
  const { scroller, sight } = useScroller();
  const [hovered, setHovered] = useState({ count: 0, cursor });
  const numbers = useMemo(() => round.game.stack.numbers, [round]);
  // New elements start their animations afresh.
  const generation = useMemo(Symbol, [round]);
  const size = numbers.length;
  const narrowest = 6 + PIXELS_PER_DIGIT * String(size).length;
  const column = clamp(Math.floor((sight.width - 2 * MARGIN) / size), narrowest, WIDEST_COLUMN);
  const cursorButton = useCursor(cursor, scroller, column);

  const first = Math.max(1, Math.floor(sight.left / column) - SPARE_COLUMNS);
  const last = Math.min(size, Math.ceil((sight.left + sight.width) / column) + SPARE_COLUMNS);
  const counts = [...new Set([...range(first, last), Math.min(cursor.at, size)])];
  const over = isOver(round);
  // The mouse marks a flip only until the cursor next moves.
  const marked = over ? 0 : (hovered.cursor === cursor && hovered.count) || chosen;

  return (
    <div ref={scroller} class={styles.scroller}>
      <div
        role="group"
        aria-label="The numbers, from the left"
        class={classes(styles.track, round.game.isWon() && styles.won)}
        style={{ "--size": size, "--column": `${column}px`, "--margin": `${MARGIN}px` }}
        onPointerLeave={() => setHovered({ count: 0, cursor })}
      >
        <div class={styles.marked} style={{ "--count": marked }} hidden={!marked} aria-hidden>
          <span>
            <ArrowLeftRight size={16} />
            {marked}
          </span>
        </div>
        {counts
          .sort((one, other) => one - other)
          .map((count) => (
            <button
              key={count}
              ref={count === cursor.at ? cursorButton : undefined}
              type="button"
              class={styles.column}
              style={{ "--place": count - 1 }}
              tabIndex={count === Math.min(cursor.at, size) ? 0 : -1}
              aria-label={`Reverse ${count}, up to number ${numbers[count - 1]}`}
              aria-disabled={over || undefined}
              onClick={() => onFlip(count)}
              onPointerMove={({ pointerType }) => {
                if (pointerType === "mouse" && marked !== count) setHovered({ count, cursor });
              }}
            >
              <Bar
                key={generation}
                number={numbers[count - 1] ?? 0}
                size={size}
                count={count}
                flipped={round.flipped ?? 0}
              />
            </button>
          ))}
      </div>
    </div>
  );
}

interface BarProps {
  number: number;
  size: number;
  /** Its place, counted from 1. */
  count: number;
  flipped: number;
}

/** In a flip the bars circle their middle: those that go left pass in front of the others. */
function Bar({ number, size, count, flipped }: BarProps) {
  const from = count <= flipped ? flipped + 1 - 2 * count : 0;
  const style = {
    "--height": size > 1 ? (number - 1) / (size - 1) : 1,
    "--from": clamp(from, -LONGEST_FLIGHT, LONGEST_FLIGHT),
    "--nearness": from / Math.max(1, flipped),
    zIndex: size + from,
  };
  return (
    <span class={classes(styles.bar, from !== 0 && styles.flying)} style={style}>
      <span class={styles.fill} />
      <span class={styles.number}>{number}</span>
    </span>
  );
}
