import { Search } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stickers } from "puzzle-core/cube";
import { MoveCard } from "../player/move-card";
import type { Player } from "../player/use-player";
import type { Task } from "../shell";
import { Button, Card, Notice } from "../ui";
import styles from "./explore.module.css";
import { SearchProgress } from "./search-progress";
import { SolutionList } from "./solution-list";
import { place, type Results } from "./store";

interface ResultsPanelProps {
  results: Results | undefined;
  /** The cube that they solve. */
  stickers: Stickers;
  player: Player;
  task: Task;
  failure: string | undefined;
  onResume: () => void;
}

/** How the search is going or how it ended, and the solutions that it has found. */
export function ResultsPanel({
  results,
  stickers,
  player,
  task,
  failure,
  onResume,
}: ResultsPanelProps) {
  const chosen = results?.solutions[place.value.index];

  // The buttons that start and stop a search go as they are pressed, and the focus with them.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [task.running]);
  useLayoutEffect(() => void scrollTo({ top: 0 }), []);

  return (
    <section ref={panel} class={styles.results} tabIndex={-1} aria-label="Solutions">
      {task.running && (
        <Card>
          <SearchProgress report={task.progress} onStop={task.stop} />
        </Card>
      )}
      {failure && (
        <Notice
          tone="error"
          title={chosen ? "The search could not finish" : "No solution was found"}
        >
          {failure}
        </Notice>
      )}
      {results && chosen && (
        <>
          {!results.isComplete && !task.running && !failure && (
            <div class={styles.pair}>
              <Notice>Stopped. These had been found.</Notice>
              <Button icon={Search} onClick={onResume}>
                Search again
              </Button>
            </div>
          )}
          <MoveCard
            player={player}
            ending={chosen.goal ? "The goal is met" : "The cube is solved"}
          />
          <SolutionList
            {...{ results, stickers, chosen }}
            done={player.done}
            isSearching={task.running}
          />
        </>
      )}
    </section>
  );
}
