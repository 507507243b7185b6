import { Game, type Solution, solveAsync, type Stickers } from "puzzle-core/cube";
import { storedChoice, type TaskControl } from "../../shell";
import { Caption, Segmented } from "../../ui";
import { hasStages, type Playback } from "./playback";

const METHODS = [
  { value: "short", label: "Short", note: "At most 20 moves, with nothing to learn." },
  {
    value: "beginner",
    label: "Beginner's",
    note: "Over 100 moves, layer by layer, each explained.",
  },
  { value: "cfop", label: "CFOP", note: "About 50 moves, as speedcubers solve it." },
] as const;

export type Method = (typeof METHODS)[number]["value"];

export const preferredMethod = storedChoice<Method>("method", ["short", "beginner", "cfop"]);

export function methodFor(size: number): Method {
  return size === 2 ? "short" : preferredMethod.value;
}

export function findSolution(
  stickers: Stickers,
  method: Method,
  control: TaskControl,
): Promise<Solution> {
  const { cube, scheme } = new Game(stickers);
  const options = hasStages(method) ? { method, scheme } : cube.size === 3 && { maxLength: 20 };
  return solveAsync(cube, { ...options, ...control });
}

interface MethodChoiceProps {
  size: number;
  value: Playback["method"];
  onChange: (method: Method) => void;
  /** Says what the chosen method is, in place of a label. */
  explains?: boolean;
}

/** The choice of a method, which the 2x2x2 does not have. */
export function MethodChoice({ size, value, onChange, explains }: MethodChoiceProps) {
  if (size === 2) return null;
  return (
    <>
      <Segmented
        label="Method"
        hideLabel={explains}
        options={METHODS}
        value={value}
        onChange={(method) => method !== "file" && onChange(method)}
      />
      {explains && <Caption>{METHODS.find((method) => method.value === value)?.note}</Caption>}
    </>
  );
}
