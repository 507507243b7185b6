import { checked } from "../value.js";
import { Solution, type SolutionFields } from "./solution.js";
import { Cube } from "./state.js";

/** A set of cases that speedcubers learn. */
export type CaseSet = "pll" | "oll" | "f2l" | "coll" | "zbll";

/** Moves that solve the cube of a case, with any turns of the top before and after them. */
export interface Algorithm {
  readonly solution: Solution;
  /** How hard they are to make, the free turns aside. Less is easier. */
  readonly ease: number;
}

/** One case of a sheet. It stands for all that differ from it by turns of the top. */
export interface Case {
  readonly name: string;
  readonly cube: Cube;
  /** The easiest first. */
  readonly algorithms: readonly Algorithm[];
  /** If there are none, the kind of the error, such as `unreachable`. */
  readonly reason: string | undefined;
  /** A picture of it. */
  readonly svg: string;
}

/** Algorithms for the cases of one set. */
export interface Sheet {
  readonly set: CaseSet;
  /** The moves that were allowed. */
  readonly moves: string;
  readonly cases: readonly Case[];
  /** The cases as `puzzles cube algs --json` gives them, in one list. */
  readonly json: string;
  /** A web page that needs no other file, with a picture of each case. */
  readonly html: string;
}

interface CaseFields extends Omit<Case, "cube" | "algorithms"> {
  cube: string;
  algorithms: { solution: SolutionFields; ease: number }[];
}

export type SheetFields = Omit<Sheet, "cases"> & { cases: CaseFields[] };

export function sheetOf(fields: SheetFields): Sheet {
  const caseOf = (each: CaseFields): Case => ({
    ...each,
    cube: checked(Cube, each.cube),
    algorithms: each.algorithms.map((it) => ({ ...it, solution: new Solution(it.solution) })),
  });
  return { ...fields, cases: fields.cases.map(caseOf) };
}
