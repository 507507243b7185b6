import { Copy, FileText } from "lucide-preact";
import { Game, type Goal, sol, type Stickers } from "puzzle-core/cube";
import { saveFile, showError, showMessage } from "../shell";
import { count } from "../solve/words";
import { Button, Caption, Card, Row } from "../ui";
import styles from "./explore.module.css";
import { type Found, place, type Results } from "./store";

interface SolutionListProps {
  results: Results;
  /** The cube that they solve. */
  stickers: Stickers;
  chosen: Found;
  /** How many of the chosen one's moves are made. */
  done: number;
  isSearching: boolean;
}

export function SolutionList({ results, stickers, chosen, done, isSearching }: SolutionListProps) {
  const { solutions, lowerBound } = results;
  const { scheme, size } = new Game(stickers);

  async function copy() {
    try {
      await navigator.clipboard.writeText(String(chosen.moves));
      showMessage("The solution is copied.");
    } catch {
      showError("Select its moves and copy them instead.", "The browser refused to copy");
    }
  }

  function save() {
    saveFile("solution.SOL", sol.instructions(chosen.moves.turns(), { scheme, size }));
  }

  /** Such as "white, FR", for a goal that is met on the white face and in that slot. */
  function whereMet({ face, slot }: Goal) {
    return [face && scheme.colour(face), slot].filter(Boolean).join(", ");
  }

  return (
    <Card title={count(solutions.length, "solution") + (isSearching ? " so far" : "")}>
      <Caption>No solution is shorter than {count(lowerBound, "move")}.</Caption>
      <ol class={styles.solutions}>
        {solutions.map((found, index) => (
          <li key={String(found.moves)}>
            <button
              type="button"
              aria-pressed={found === chosen}
              onClick={() => (place.value = { index, done: 0 })}
            >
              <span class={styles.facts}>
                <b>{count(found.length, "move")}</b>{" "}
                <span data-proved={found.length === lowerBound || undefined}>
                  {proofOf(found, results)}
                </span>{" "}
                {found.goal && <span>{whereMet(found.goal)}</span>}
              </span>{" "}
              <span class={styles.moves}>
                {[...found.moves].map((move, at) => (
                  <>
                    <span data-next={(found === chosen && at === done) || undefined}>
                      {move}
                    </span>{" "}
                  </>
                ))}
                {found.moves.length === 0 && "It is there already."}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <Row fill>
        <Button icon={Copy} onClick={copy}>
          Copy
        </Button>
        <Button icon={FileText} onClick={save}>
          Save as .SOL
        </Button>
      </Row>
    </Card>
  );
}

function proofOf({ length }: Found, { solutions: [best], lowerBound }: Results): string {
  if (length === lowerBound) return "Proved shortest";
  return best && best.length < length
    ? `${length - best.length} more than the best`
    : "Not proved shortest";
}
