import { RulesDialog } from "../shared/rules-dialog";

const KEYS: [keys: string, does: string][] = [
  [
    "u r f d l b",
    "Turn the top, right, front, bottom, left or back. With Shift, counterclockwise.",
  ],
  ["← → ↑ ↓ Home End", "Turn the left, right, top, bottom, front or back clockwise."],
  ["m", "Turn the middle layer, the same way as the left."],
  ["t", "Turn two layers with the next face's key."],
  ["Delete z", "Undo."],
  ["Insert y", "Redo."],
  ["h", "Give a hint."],
  ["x n", "Scramble, or reset."],
  ["2 3", "Change the size."],
  ["s w", "Save the game, or write its moves to a .SOL file."],
  ["x y z", "In a lesson, turn the whole cube instead, as r, u and f turn a face."],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <RulesDialog title="How to turn the cube" keys={KEYS} onClose={onClose}>
      <p>Drag a layer to turn it. Drag beside the cube to look around.</p>
    </RulesDialog>
  );
}
