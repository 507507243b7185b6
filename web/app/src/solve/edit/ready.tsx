import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { Game, type Stickers } from "puzzle-core/cube";
import { Button, Notice } from "../../ui";
import { type Method, MethodChoice, methodFor, preferredMethod } from "../playback/methods";
import { useSolving } from "../playback/use-solving";
import { type Session, session, update } from "../session";
import { count } from "../words";

/** Offers to solve stickers that are a cube, or to go back to the solution that they have. */
export function Ready({ shown, complete }: { shown: Session; complete: Stickers }) {
  const { stickers, doubtful } = shown;
  const { playback } = session.value;
  const solving = useSolving();
  const [chosen, setChosen] = useState<Method>();
  const method = chosen ?? playback?.method ?? methodFor(complete.size);
  if (!playback && new Game(complete).isSolved() && complete.equals(stickers)) {
    return <Notice tone="success" title="This cube is solved already" />;
  }

  function solve() {
    if (method === "file" || method === playback?.method) update({ screen: "playback" });
    else solving.solveBy(method);
  }

  return (
    <>
      {doubtful.length > 0 ? (
        <Notice tone="warning" title={`Check ${count(doubtful.length, "marked sticker")}`}>
          Choose the true colour of each, or retake its face.
        </Notice>
      ) : (
        <Notice tone="success" title="This cube can be solved">
          {!complete.equals(stickers) && "The blank stickers follow from the others."}
        </Notice>
      )}
      <Button variant="primary" icon={Play} disabled={solving.isRunning} onClick={solve}>
        Solve it
      </Button>
      {solving.status}
      <MethodChoice
        size={complete.size}
        value={method}
        onChange={(it) => setChosen((preferredMethod.value = it))}
        explains
      />
    </>
  );
}
