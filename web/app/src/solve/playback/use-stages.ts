import { useEffect, useMemo, useState } from "preact/hooks";
import type { Solution, Stage, Step, Stickers } from "puzzle-core/cube";
import type { Span } from "../../player/move-chips";
import { useTask } from "../../shell";
import { findSolution } from "./methods";
import { hasStages, type Playback } from "./playback";

export interface PlacedStage extends Span {
  readonly stage: Stage;
  readonly steps: readonly (Span & { readonly step: Step })[];
}

/**
 * The stages of a playback. Only its moves are kept and shared, so the method is run again for its
 * words. If it now finds other moves, those that were kept are played without them.
 */
export function useStages(stickers: Stickers, { method, moves }: Playback) {
  const task = useTask();
  const [found, setFound] = useState<Solution>();
  useEffect(() => {
    if (!hasStages(method)) return;
    void task.run(async (control) => setFound(await findSolution(stickers, method, control)));
  }, [stickers, method]);

  return useMemo(() => {
    const solution = hasStages(method) && found?.moves.equals(moves) ? found : undefined;
    return { solution, stages: place(solution?.stages ?? []) };
  }, [found, method, moves]);
}

function place(stages: readonly Stage[]): PlacedStage[] {
  let end = 0;
  return stages.map((stage) => {
    const start = end;
    const steps = stage.steps.map((step) => ({
      step,
      start: end,
      end: (end += step.moves.length),
    }));
    return { stage, steps, start, end };
  });
}

export function spanAt<T extends Span>(spans: readonly T[], index: number): T | undefined {
  return spans.find(({ start, end }) => start <= index && index < end);
}
