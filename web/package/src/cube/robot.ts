import constants from "../generated/cube-constants.js";
import { checked, plain, TextValue } from "../value.js";
import { wasm } from "./module.js";
import { Moves, type MovesLike } from "./moves.js";

/** One thing that a robot can do. */
export interface Action {
  readonly name: string;
  readonly fromState: string;
  readonly toState: string;
  /** What it does to the cube, as seen from the robot's front. */
  readonly moves: Moves;
  readonly seconds: number;
}

type ActionFields = Omit<Action, "moves"> & { moves: string };

export interface PlanFields {
  actions: ActionFields[];
  seconds: number;
}

function actionOf(fields: ActionFields): Action {
  return { ...fields, moves: checked(Moves, fields.moves) };
}

/** What a robot is to do. It counts and iterates as its actions, and prints as their names. */
export class Plan implements Iterable<Action> {
  readonly actions: readonly Action[];
  readonly seconds: number;

  /** @internal */
  constructor(fields: PlanFields) {
    this.actions = fields.actions.map(actionOf);
    this.seconds = fields.seconds;
  }

  get length(): number {
    return this.actions.length;
  }

  /** All that it does to the cube, with its rotations. */
  get moves(): Moves {
    return new Moves(this.actions.flatMap((action) => [...action.moves]));
  }

  toString(): string {
    return this.actions.map((action) => action.name).join(", ");
  }

  [Symbol.iterator](): Iterator<Action> {
    return this.actions.values();
  }
}

/** A name in `Robot.BUILT_IN`, or the JSON of a robot file as a text or as an object. */
export type RobotLike = Robot | string | Record<string, unknown>;

/** A state machine whose actions move the cube and take time. It prints as its file. */
export class Robot extends TextValue {
  /** The names of the robots that are built in. */
  static readonly BUILT_IN: readonly string[] = Object.freeze(constants.ROBOTS);

  constructor(definition: RobotLike) {
    super(definition, wasm.robotParse);
  }

  get name(): string {
    return wasm.robotFields(String(this)).name;
  }

  /** The state that every plan starts in. */
  get start(): string {
    return wasm.robotFields(String(this)).start;
  }

  /** All that it can do, in the order of its file. */
  get actions(): Action[] {
    return wasm.robotFields(String(this)).actions.map(actionOf);
  }

  /** The quickest actions that make `moves`. `solve(cube, { robot })` finds quicker ones. */
  plan(moves: MovesLike): Plan {
    return new Plan(wasm.robotPlan(String(this), plain(moves)));
  }
}
