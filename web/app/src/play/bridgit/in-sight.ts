import type * as bridgit from "puzzle-core/bridgit";
import { range } from "../shared/numbers";
import type { Sight } from "../shared/use-scroller";

/** Squares that are drawn beyond each edge, ready for scrolling. */
const SPARE_SQUARES = 4;

/** The first and the last of some rows or columns. */
type Span = [first: number, last: number];

/** The part of a board that is drawn. A whole large board would take too long. */
export interface InSight {
  cells: number[];
  piers: Record<bridgit.Side, bridgit.Place[]>;
}

/** The rows and the columns in sight, where squares are `unit` pixels apart. */
export function spansOf(board: bridgit.Board, sight: Sight, unit: number): [Span, Span] {
  const span = (start: number, length: number): Span => [
    Math.max(0, Math.floor(start / unit) - SPARE_SQUARES),
    Math.min(board.gridWidth, Math.ceil((start + length) / unit) + SPARE_SQUARES),
  ];
  return [span(sight.top, sight.height), span(sight.left, sight.width)];
}

export function squaresIn(board: bridgit.Board, rows: Span, columns: Span): InSight {
  const found: InSight = { cells: [], piers: { down: [], across: [] } };
  for (const row of range(...rows)) {
    for (const column of range(...columns)) {
      const square = board.square(row, column);
      if (square?.kind === "cell") found.cells.push(square.cell);
      if (square?.kind === "pier") found.piers[square.side].push([row, column]);
    }
  }
  return found;
}
