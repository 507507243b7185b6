import { RulesDialog } from "../shared/rules-dialog";

const KEYS = [
  ["0–9 Enter", "Type how many, and reverse them"],
  ["← →", "Point at a bar"],
  ["H", "Hint"],
  ["Z Y", "Undo and redo"],
  ["G", "Give up, as 0 does"],
  ["N A", "A new deal, or the same again"],
  ["C", "Change the size"],
  ["S", "Save"],
] as const;

export function Rules({ onClose }: { onClose: () => void }) {
  return (
    <RulesDialog title="How to play REVERSE" keys={KEYS} onClose={onClose}>
      <p>
        Put the numbers in order, with the smallest on the left. The only move is to reverse some of
        them, counting from the left. Use as few moves as you can.
      </p>
      <p>
        Given <b>2 3 4 5</b> 1 6, reversing 4 gives <b>5 4 3 2</b> 1 6. Reversing 5 then gives 1 2 3
        4 5 6, which wins.
      </p>
    </RulesDialog>
  );
}
