/** A game of REVERSE or Bridg-It as plain data. */
export interface GameRecord {
  /** The text of the position before the first move. */
  readonly start: string;
  readonly played: readonly number[];
  readonly undone: readonly number[];
}

export function isSameRecord(one: GameRecord, other: GameRecord): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
