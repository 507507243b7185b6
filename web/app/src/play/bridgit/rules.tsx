import { RulesDialog } from "../shared/rules-dialog";

const KEYS = [
  ["← ↑ ↓ →", "Point at a cell"],
  ["0–9", "Or type its number"],
  ["Enter", "Take the cell"],
  ["H W", "Hint, and the winning cells"],
  ["Z Y", "Undo and redo"],
  ["C", "Cell numbers"],
  ["V", "Review the game"],
  ["N S", "New game, and save"],
] as const;

export function Rules({ onClose }: { onClose: () => void }) {
  return (
    <RulesDialog title="How to play Bridg-It" keys={KEYS} onClose={onClose}>
      <p>
        Two sides take turns to take an empty cell, which is a small dot. The cell joins the two
        piers of that side next to it, and so blocks the other side’s way through.
      </p>
      <p>
        Across builds in orange from the left shore to the right, and Down in blue from top to
        bottom. The first bridge from shore to shore wins, and there is never a draw.
      </p>
      <p>
        Whoever starts can always win. The Classic opponent starts and knows how, so to have a
        chance, start yourself.
      </p>
    </RulesDialog>
  );
}
