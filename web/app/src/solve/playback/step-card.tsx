import { MoveChips } from "../../player/move-chips";
import type { Player } from "../../player/use-player";
import { Caption, Card } from "../../ui";
import styles from "./playback.module.css";
import { type PlacedStage, spanAt } from "./use-stages";

/** Where the move is in the solution: its stage, what to look for, and the moves around it. */
export function StepCard({ player, stages }: { player: Player; stages: readonly PlacedStage[] }) {
  const { moves, done, goTo } = player;
  if (moves.length === 0) return null;
  const index = Math.min(done, moves.length - 1);
  const stage = spanAt(stages, index);
  const step = spanAt(stage?.steps ?? [], index);

  return (
    <Card>
      {stage && (
        <div class={styles.stages} role="group" aria-label="Stages">
          {stages.map((it, number) => (
            <button
              key={number}
              type="button"
              aria-label={`Stage ${number + 1}: ${it.stage.name}`}
              title={it.stage.purpose}
              aria-current={it === stage && "step"}
              style={{ "--done": `${shareDone(it, done) * 100}%` }}
              onClick={() => goTo(it.start)}
            >
              {number + 1}
            </button>
          ))}
        </div>
      )}
      {stage && step && (
        <div class={styles.step} aria-live="polite">
          <h2>{stage.stage.name}</h2>
          <p>{step.step.look}</p>
          <Caption>{step.step.why}</Caption>
        </div>
      )}
      <MoveChips player={player} span={step} />
    </Card>
  );
}

function shareDone({ start, end }: PlacedStage, done: number): number {
  return done >= end ? 1 : Math.max(done - start, 0) / (end - start || 1);
}
