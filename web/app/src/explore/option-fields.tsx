import { Goal } from "puzzle-core/cube";
import { Segmented, Select, Switch, TextField } from "../ui";
import styles from "./explore.module.css";
import { CHOICES, GOAL_FACES, GOALS, METRICS, type Query } from "./query";
import { memory } from "./store";

const MOVE_SETS = { "": "All", "R U": "R U", "R U F": "R U F", "M U": "M U" };
const MEMORIES = {
  "32MiB": "32 MiB, for a phone",
  "128MiB": "128 MiB",
  "320MiB": "320 MiB, the fastest",
};

interface OptionFieldsProps {
  query: Query;
  /** Only the 3x3x3 has goals and large tables. */
  isPocket: boolean;
  onChange: (changes: Partial<Query>) => void;
}

/** The goal, the moves, and what kind of solutions to look for. */
export function OptionFields({ query, isPocket, onChange }: OptionFieldsProps) {
  const field = (name: keyof Query) => ({
    value: query[name],
    onChange: (value: string) => onChange({ [name]: value }),
  });
  const optimal = query.optimal === "yes";

  return (
    <>
      {(!isPocket || query.goal) && (
        <div class={styles.columns}>
          <Select
            label="Goal"
            options={optionsOf(GOALS)}
            value={query.goal}
            onChange={(goal) => onChange({ goal, face: takesFace(goal) ? query.face : "" })}
          />
          {takesFace(query.goal) && (
            <Select label="On the face" options={optionsOf(GOAL_FACES)} {...field("face")} />
          )}
        </div>
      )}
      <div class={styles.moveSet}>
        <TextField
          label="Moves allowed"
          value={query.moves}
          onInput={(moves) => onChange({ moves })}
          placeholder="All, or such as U D R2 Rw M"
          monospace
        />
        <Segmented
          label="Common sets of moves"
          hideLabel
          options={optionsOf<string>(MOVE_SETS)}
          {...field("moves")}
        />
      </div>
      <div class={styles.columns}>
        <Select label="Count length in" options={optionsOf(METRICS)} {...field("metric")} />
        <Select
          label="Solutions"
          options={CHOICES.count.map((value) => ({ value, label: value }))}
          {...field("count")}
        />
      </div>
      <Switch
        label="Prove them shortest"
        checked={optimal}
        onChange={(checked) => onChange({ optimal: checked ? "yes" : "no" })}
      />
      {optimal && !isPocket && (
        <Select
          label="Memory for tables"
          options={optionsOf(MEMORIES)}
          value={memory.value}
          onChange={(value) => (memory.value = value)}
        />
      )}
    </>
  );
}

function optionsOf<Value extends string>(labels: Record<Value, string>) {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

function takesFace(goal: string): boolean {
  return goal !== "" && new Goal(goal).face !== undefined;
}
