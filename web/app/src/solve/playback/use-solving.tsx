import { useState } from "preact/hooks";
import { useTask } from "../../shell";
import { Button, Dialog, Progress } from "../../ui";
import { type Session, session } from "../session";
import { findSolution, type Method, preferredMethod } from "./methods";
import { fromHere, isHalfway } from "./progress";

/**
 * Solves the cube by a method, and plays the solution. Halfway through another it asks first, since
 * only the user knows whether the real cube has been turned. `status` is the question or the progress.
 */
export function useSolving() {
  const task = useTask();
  const [wanted, setWanted] = useState<Method>();

  function start(from: Session, method: Method) {
    setWanted(undefined);
    const before = session.peek().stickers;
    const stickers = from.stickers.checked();
    if (stickers.size === 3) preferredMethod.value = method;
    void task.run(async (control) => {
      const { moves } = await findSolution(stickers, method, control);
      // A link or a file may have brought another cube in the meantime.
      if (control.signal.aborted || session.peek().stickers !== before) return;
      const playback = { method, moves, done: 0 };
      session.value = { ...from, screen: "playback", stickers, playback };
    });
  }

  function solveBy(method: Method) {
    if (isHalfway(session.value.playback)) setWanted(method);
    else start(session.value, method);
  }

  const status = (
    <>
      {task.running && <Progress label="Finding a solution" onStop={task.stop} />}
      {wanted && (
        <Dialog
          title="Change the method"
          onClose={() => setWanted(undefined)}
          actions={
            <>
              <Button onClick={() => start(session.value, wanted)}>From the start</Button>
              <Button variant="primary" onClick={() => start(fromHere(session.value), wanted)}>
                From here
              </Button>
            </>
          }
        >
          <p>If you have made the moves so far on your cube, go on from here.</p>
        </Dialog>
      )}
    </>
  );
  return { solveBy, wanted, isRunning: task.running, status };
}
