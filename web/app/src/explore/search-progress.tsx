import type { Progress as Report } from "puzzle-core/common";
import { Caption, Progress } from "../ui";

const NODES = new Intl.NumberFormat("en", { notation: "compact" });

/** What the search is busy with. */
export function SearchProgress({ report, onStop }: { report?: Report; onStop: () => void }) {
  const { activity = "searching", done = 0, total } = report ?? {};
  const label = {
    searching: done > 0 ? `Searched ${NODES.format(done)} positions` : "Searching",
    building: "Building a table",
    loading: "Loading a table",
  }[activity];

  return (
    <>
      <Progress label={label} fraction={total ? done / total : undefined} onStop={onStop} />
      {activity === "building" && <Caption>A large table can take a minute or more.</Caption>}
    </>
  );
}
