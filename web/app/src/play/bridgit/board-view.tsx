import { Maximize, ZoomIn } from "lucide-preact";
import type { TargetedMouseEvent } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type * as bridgit from "puzzle-core/bridgit";
import { classes, IconButton } from "../../ui";
import { clamp } from "../shared/numbers";
import { type Cursor, useCursor } from "../shared/use-cursor";
import { useScroller } from "../shared/use-scroller";
import styles from "./board.module.css";
import { Cell, type Mark } from "./cell";
import { spansOf, squaresIn } from "./in-sight";
import { BORDER, Picture } from "./picture";

// Distances between two squares, in pixels.
/** Close up, where a cell is as wide as a finger. */
const CLOSE_UNIT = 32;
/** Under this a close-up is offered. */
const SMALL_UNIT = 26;
/** Under this the cells are too small and too many to be buttons. */
const TINY_UNIT = 15;
/** Under this the piers are left out. */
const FLAT_UNIT = 6;
const LARGEST_UNIT = 64;
const MARGIN = 6;

interface BoardViewProps {
  board: bridgit.Board;
  fresh: readonly number[];
  last: number | undefined;
  marks: ReadonlyMap<number, Mark>;
  showsNumbers: boolean;
  /** The number that is being typed. */
  typed: string;
  /** Whether a cell can be taken now. */
  isOpen: boolean;
  cursor: Cursor;
  onPoint: (cursor: Cursor) => void;
  onTake: (cell: number) => void;
}

/** The board, whole or close up, with a button for each cell that is in sight. */
export function BoardView(props: BoardViewProps) {
  const { board, fresh, last, marks, showsNumbers, typed, isOpen, cursor, onPoint, onTake } = props;
  const { scroller, sight } = useScroller();
  const [choice, setChoice] = useState<{ size: number; isClose: boolean }>();
  const units = board.gridWidth - 1 + 2 * BORDER;
  const room = Math.min(sight.width, sight.height) - 2 * MARGIN;
  const wholeUnit = clamp(room / units, 0, LARGEST_UNIT);
  const canZoom = room > 0 && wholeUnit < SMALL_UNIT;
  // A game opens with its shores in sight, if the whole board can be made out at all.
  const needsZoom = wholeUnit < (cursor.isUnmoved ? FLAT_UNIT : TINY_UNIT);
  const isClose = canZoom && (choice?.size === board.size ? choice.isClose : needsZoom);
  const unit = isClose ? CLOSE_UNIT : wholeUnit;
  const isOverview = unit < TINY_UNIT;
  const cursorButton = useCursor(cursor, scroller, unit);
  const zoom = (isClose: boolean) => setChoice({ size: board.size, isClose });

  // An overview cannot show the cursor, so a move of the cursor leaves it.
  useLayoutEffect(() => {
    if (isOverview) setChoice(undefined);
  }, [cursor]);

  // The computer may reply far from the cursor.
  const newest = fresh.at(-1);
  useLayoutEffect(() => {
    const place = newest === undefined ? undefined : board.place(newest);
    if (place && isClose && scroller.current) scrollToSquare(scroller.current, place);
  }, [newest]);

  function pointAt({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const square = (pixels: number) =>
      clamp(Math.round(pixels / unit - BORDER), 1, board.gridWidth - 2);
    const [row, column] = [square(clientY - top), square(clientX - left)];
    const [at] = squaresIn(board, [row, row], [column, column + 1]).cells;
    if (at) onPoint({ at });
  }

  const spans = unit < FLAT_UNIT ? undefined : spansOf(board, sight, unit);
  const inSight = useMemo(() => spans && squaresIn(board, ...spans), [board.size, String(spans)]);
  const dotted = isOverview ? [...marks.keys()] : [];
  const picture = useMemo(
    () => unit > 0 && <Picture board={board} inSight={inSight} fresh={fresh} dotted={dotted} />,
    [board, inSight, unit > 0, isOverview && marks],
  );
  const cells = inSight && !isOverview ? new Set([...inSight.cells, cursor.at]) : [];
  return (
    <>
      <div ref={scroller} class={classes(styles.scroller, isClose && styles.close)}>
        <div
          role="group"
          aria-label={`The board, of size ${board.size}`}
          class={classes(styles.board, styles[board.toMove], isOverview && styles.overview)}
          style={{ "--unit": `${unit}px`, "--units": units, "--border-units": BORDER }}
          onClick={isOverview ? pointAt : undefined}
        >
          {picture}
          {[...cells]
            .sort((one, other) => one - other)
            .map((cell) => (
              <Cell
                key={cell}
                board={board}
                cell={cell}
                mark={marks.get(cell)}
                showsNumber={showsNumbers || typed !== ""}
                isLast={cell === last}
                isPointed={String(cell) === typed}
                isOpen={isOpen}
                cursorRef={cell === cursor.at ? cursorButton : undefined}
                onTake={onTake}
              />
            ))}
        </div>
      </div>
      {canZoom && (
        <IconButton
          class={styles.zoom}
          variant="secondary"
          icon={isClose ? Maximize : ZoomIn}
          label={isClose ? "Show the whole board" : "Zoom in"}
          onClick={() => zoom(!isClose)}
        />
      )}
    </>
  );
}

/** Scrolls a close-up no further than shows the square and the piers around it. */
function scrollToSquare(scroller: Element, [row, column]: bridgit.Place): void {
  const nearest = (start: number, length: number, square: number) => {
    const middle = (square + BORDER) * CLOSE_UNIT;
    return clamp(start, middle + 2 * CLOSE_UNIT - length, middle - 2 * CLOSE_UNIT);
  };
  scroller.scrollTo(
    nearest(scroller.scrollLeft, scroller.clientWidth, column),
    nearest(scroller.scrollTop, scroller.clientHeight, row),
  );
}
