import { checked, freeze, optionValues, plain } from "../value.js";
import type { Metric, Size } from "./constants.js";
import { Scheme } from "./drawing.js";
import { Goal } from "./goal.js";
import { wasm } from "./module.js";
import { HasMoves, Moves } from "./moves.js";
import { Plan, type PlanFields } from "./robot.js";

interface MovesFields {
  turns: string;
  moves: string;
}

type StepFields = MovesFields & Pick<Step, "look" | "why" | "sequence">;

/** One sequence of a method with the moves that set it up, or a few free moves. */
export class Step extends HasMoves {
  /** What to look for, in the cube's own colours. The layers method does not say. */
  readonly look: string;
  /** What the step achieves, and with which sequence. */
  readonly why: string;
  /** The name of the sequence or the case that it uses, such as "Sune" or "OLL 27". */
  readonly sequence: string | undefined;

  /** @internal */
  constructor(fields: StepFields) {
    super(fields);
    this.look = fields.look;
    this.why = fields.why;
    this.sequence = fields.sequence;
  }

  /** How many moves it has. */
  get length(): number {
    return this.moves.length;
  }
}

/** One part of a method. With nothing to do, it has no steps. */
export interface Stage {
  readonly name: string;
  readonly purpose: string;
  readonly steps: readonly Step[];
  /** The face turns of all its steps, for the cube as it is held before the first stage. */
  readonly turns: Moves;
  /** The moves of all its steps, with their rotations. */
  readonly moves: Moves;
}

interface StageFields extends Pick<Stage, "name" | "purpose"> {
  steps: StepFields[];
}

export function stageOf({ name, purpose, steps }: StageFields): Stage {
  const joined = (part: keyof MovesFields): Moves =>
    checked(Moves, steps.flatMap((step) => step[part] || []).join(" "));
  const wrapped = steps.map((step) => new Step(step));
  return { name, purpose, steps: wrapped, turns: joined("turns"), moves: joined("moves") };
}

type Copied = "length" | "optimal" | "metric" | "size" | "lowerBound" | "cutShort" | "auf" | "cost";

export interface SolutionFields extends MovesFields, Pick<Solution, Copied> {
  stages: StageFields[];
  goal: string | undefined;
  plan: PlanFields | undefined;
  scheme: string | undefined;
}

/** Moves that solve a cube as it is held. It prints and iterates as its `moves`. */
export class Solution extends HasMoves {
  /** Its length in `metric`, without the free turns. */
  readonly length: number;
  /** Whether it is proved that no solution is shorter or, by costs or a robot, cheaper. */
  readonly optimal: boolean;
  readonly metric: Metric;
  readonly size: Size;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
  /** Whether the search ran out of budget, or was stopped, before it had all that it wanted. */
  readonly cutShort: boolean;
  /** Its stages, if it was found by the layers method, the beginner's method or CFOP. */
  readonly stages: readonly Stage[];
  /** The free turns of the top that its moves start and end with. */
  readonly auf: readonly [before: string | undefined, after: string | undefined];
  /** What it costs, if the search was by costs. */
  readonly cost: number | undefined;
  /** The goal of the search, with the face and the slot in which it is met. */
  readonly goal: Goal | undefined;
  /** The actions that make it, if it was found for a robot. */
  readonly plan: Plan | undefined;
  /** The colours of the cube as first held, if the options gave them or its steps name them. */
  readonly scheme: Scheme | undefined;
  readonly #stages: StageFields[];

  /** @internal */
  constructor(fields: SolutionFields) {
    super(fields);
    this.length = fields.length;
    this.optimal = fields.optimal;
    this.metric = fields.metric;
    this.size = fields.size;
    this.lowerBound = fields.lowerBound;
    this.cutShort = fields.cutShort;
    this.stages = fields.stages.map(stageOf);
    this.auf = fields.auf;
    this.cost = fields.cost;
    this.goal = checked(Goal, fields.goal);
    this.plan = fields.plan && new Plan(fields.plan);
    this.scheme = checked(Scheme, fields.scheme);
    this.#stages = fields.stages;
    freeze(this);
  }

  /**
   * The solution in plain language, as a `.SOL` file has it.
   *
   * `scheme` gives the colours of the cube as first held, in place of the solution's own.
   */
  instructions(options?: { scheme?: Scheme | string | undefined }): string {
    const [scheme = plain(this.scheme)] = optionValues(options, "scheme");
    return wasm.solInstructions(String(this.turns), this.#stages, this.size, scheme);
  }

  /** Whether `other` is the same in every field. */
  equals(other: unknown): boolean {
    return other instanceof Solution && JSON.stringify(other) === JSON.stringify(this);
  }
}
