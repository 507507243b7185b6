import { useId, useMemo } from "preact/hooks";
import * as bridgit from "puzzle-core/bridgit";
import { classes } from "../../ui";
import { range } from "../shared/numbers";
import styles from "./board.module.css";

/** The room around the outermost squares. One unit is the distance between two squares. */
export const BORDER = 0.7;

/** Small outlines that a thick stroke rounds. They differ, for those who see no colours. */
const PIER = { down: "h0", across: "m-.12-.12h.24v.24h-.24z" };

interface PictureProps {
  board: bridgit.Board;
  /** The cells that have just been taken, in order. Their bridges grow. */
  fresh: readonly number[];
  /** Cells to dot, where the board is too small to have buttons. */
  dotted: readonly number[];
}

/** The shores, piers and bridges. It has no element for each cell, since there may be 19,801. */
export function Picture({ board, fresh, dotted }: PictureProps) {
  const id = useId();
  const span = useSpans(board);
  const last = board.gridWidth - 1;
  const winner = board.winner();
  const bridge = board.bridge() ?? [];
  return (
    <svg
      class={styles.picture}
      viewBox={`${-BORDER} ${-BORDER} ${last + 2 * BORDER} ${last + 2 * BORDER}`}
      aria-hidden
    >
      <rect class={styles.ground} width={last} height={last} rx={0.6} />
      {bridgit.SIDES.map((side) => {
        const held = board.cellsOf(side).filter((cell) => !fresh.includes(cell));
        const bridges = held.map((cell) => span(cell, side)).join("");
        return (
          <g key={side} class={classes(styles[side], winner && winner !== side && styles.lost)}>
            {[styles.edge, styles.top].map((layer) => (
              <g key={layer} class={layer}>
                <path class={styles.bridge} d={bridges} />
                {fresh.map(
                  (cell, order) =>
                    board.owner(cell) === side && (
                      <path
                        key={cell}
                        class={classes(styles.bridge, styles.growing)}
                        style={{ "--order": order }}
                        pathLength={1}
                        d={span(cell, side)}
                      />
                    ),
                )}
                <Land id={`${id}-${side}-${layer}`} side={side} last={last} />
              </g>
            ))}
          </g>
        );
      })}
      <path
        class={styles.dots}
        d={dotted.map((cell) => `M${point(board.place(cell))}h0`).join("")}
      />
      {winner && (
        <g class={styles.lit} style={{ "--length": bridge.length }}>
          {bridge.map((cell, order) => (
            <path key={cell} style={{ "--order": order }} d={span(cell, winner)} />
          ))}
        </g>
      )}
    </svg>
  );
}

/** The shores and piers of `down`, or the same transposed for `across`. */
function Land({ id, side, last }: { id: string; side: bridgit.Side; last: number }) {
  const row = (shape: string) => range(1, last / 2).map((pier) => `M${2 * pier - 1} 2${shape}`);
  return (
    <g transform={side === "across" ? "matrix(0 1 1 0 0 0)" : undefined}>
      <path class={styles.shore} d={`M1 0H${last - 1}M1 ${last}H${last - 1}`} />
      <g id={id}>
        <path class={styles.piers} d={row(PIER[side]).join("")} />
        <path class={styles.caps} d={row("h0").join("")} />
      </g>
      {range(1, last / 2 - 2).map((copy) => (
        <use key={copy} href={`#${id}`} y={2 * copy} />
      ))}
    </g>
  );
}

/** Gives the path of a cell's bridge. Each is kept, since a large board has thousands. */
function useSpans(board: bridgit.Board) {
  const known = useMemo(() => ({ down: [] as string[], across: [] as string[] }), [board.size]);
  return (cell: number, side: bridgit.Side): string =>
    (known[side][cell] ??= `M${board.joins(cell, side)?.map(point).join("L")}`);
}

function point(place: bridgit.Place | undefined): string {
  return place ? `${place[1]} ${place[0]}` : "";
}
