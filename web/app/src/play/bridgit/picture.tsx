import * as bridgit from "puzzle-core/bridgit";
import { classes } from "../../ui";
import styles from "./board.module.css";
import type { InSight } from "./in-sight";

/** The room around the outermost squares. One unit is the distance between two squares. */
export const BORDER = 0.7;

/** Small outlines that a thick stroke rounds. They differ, for those who see no colours. */
const PIER = { down: "h0", across: "m-.12-.12h.24v.24h-.24z" };

interface PictureProps {
  board: bridgit.Board;
  /** Without it, all the bridges are drawn, flat and with no piers. */
  inSight: InSight | undefined;
  /** The cells that have just been taken, in order. Their bridges grow. */
  fresh: readonly number[];
  /** Cells to dot, where the board is too small to have buttons. */
  dotted: readonly number[];
}

/** The shores, piers and bridges. */
export function Picture({ dotted, ...props }: PictureProps) {
  const { board } = props;
  const last = board.gridWidth - 1;
  const winner = board.winner();
  const bridge = board.bridge() ?? [];
  const dots = dotted.map((cell) => board.place(cell)).filter((place) => place !== undefined);
  return (
    <svg
      class={styles.picture}
      viewBox={`${-BORDER} ${-BORDER} ${last + 2 * BORDER} ${last + 2 * BORDER}`}
      aria-hidden
    >
      <rect class={styles.ground} width={last} height={last} rx={0.6} />
      {bridgit.SIDES.map((side) => (
        <g key={side} class={classes(styles[side], winner && winner !== side && styles.lost)}>
          <Pieces {...props} side={side} />
        </g>
      ))}
      <path class={styles.dots} d={shapesAt(dots, "h0")} />
      {winner && (
        <g class={styles.lit} style={{ "--length": bridge.length }}>
          {bridge.map((cell, order) => (
            <path key={cell} style={{ "--order": order }} d={bridgeAt(board, cell, winner)} />
          ))}
        </g>
      )}
    </svg>
  );
}

function Pieces(props: Omit<PictureProps, "dotted"> & { side: bridgit.Side }) {
  const { board, inSight, fresh, side } = props;
  const last = board.gridWidth - 1;
  const held = inSight?.cells.filter((cell) => board.owner(cell) === side) ?? board.cellsOf(side);
  const bridges = held.map((cell) => (fresh.includes(cell) ? "" : bridgeAt(board, cell, side)));
  const piers = inSight?.piers[side] ?? [];
  const shores =
    side === "down"
      ? `M1 0H${last - 1}M1 ${last}H${last - 1}`
      : `M0 1V${last - 1}M${last} 1V${last - 1}`;
  return (
    <>
      {(inSight ? [styles.edge, styles.top] : [styles.flat]).map((layer) => (
        <g key={layer} class={layer}>
          <path class={styles.shore} d={shores} />
          <path class={styles.piers} d={shapesAt(piers, PIER[side])} />
          <path d={bridges.join("")} />
          {fresh.map(
            (cell, order) =>
              board.owner(cell) === side && (
                <path
                  key={cell}
                  class={styles.growing}
                  style={{ "--order": order }}
                  pathLength={1}
                  d={bridgeAt(board, cell, side)}
                />
              ),
          )}
        </g>
      ))}
      <path class={styles.caps} d={shapesAt(piers, "h0")} />
    </>
  );
}

function bridgeAt(board: bridgit.Board, cell: number, side: bridgit.Side): string {
  const ends = board.joins(cell, side) ?? [];
  return `M${ends.map(([row, column]) => `${column} ${row}`).join("L")}`;
}

function shapesAt(places: readonly bridgit.Place[], shape: string): string {
  return places.map(([row, column]) => `M${column} ${row}${shape}`).join("");
}
