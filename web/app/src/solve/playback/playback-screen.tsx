import { FileDown, Hand, Pencil } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { animation, Game, sol, type Stickers } from "puzzle-core/cube";
import { CubeView } from "../../cube-view/cube-view";
import { MoveCard } from "../../player/move-card";
import { pace, usePlayer } from "../../player/use-player";
import { saveFile, useTask } from "../../shell";
import { Button, Card, Dialog, Panel, Progress, Row, Segmented, Stage, Workspace } from "../../ui";
import { session, update } from "../session";
import { howToHold } from "../words";
import { type Method, MethodChoice, preferredMethod, startPlayback } from "./methods";
import type { Playback } from "./playback";
import styles from "./playback.module.css";
import { StepCard } from "./step-card";
import { useStages } from "./use-stages";

export function PlaybackScreen({ playback }: { playback: Playback }) {
  const { moves, done } = playback;
  const entered = session.value.stickers;
  const start = useMemo(() => entered.checked(), [entered]);
  const now = useMemo(() => animation.after(start, moves.slice(0, done)), [start, moves, done]);
  const { solution, stages } = useStages(start, playback);
  const player = usePlayer(moves, done, (done) => update({ playback: { ...playback, done } }));

  function saveSolution() {
    const { scheme, size } = new Game(start);
    const text = solution?.instructions({ scheme }) ?? sol.instructions(moves, { scheme, size });
    saveFile("solution.SOL", text);
  }

  return (
    <Workspace class={styles.playback}>
      <Stage class={styles.stage}>
        <CubeView
          stickers={now}
          move={player.arrival?.move}
          arrow={moves.at(done)}
          label="Your cube"
        />
        <p class={styles.hold}>
          <Hand size={16} aria-hidden />
          Hold it with {howToHold(now)}.
        </p>
      </Stage>
      <Panel>
        <MoveCard player={player} ending="Your cube is solved" />
        <StepCard player={player} stages={stages} />
        <Card>
          <MethodSwitch playback={playback} start={start} now={now} />
          <Segmented
            label="Pace of playing"
            options={[
              { value: 4, label: "Slow" },
              { value: 1.5, label: "Steady" },
              { value: 0.5, label: "Fast" },
            ]}
            value={pace.value}
            onChange={(seconds) => (pace.value = seconds)}
          />
        </Card>
        <Row fill>
          <Button icon={Pencil} onClick={() => update({ screen: "edit" })}>
            Edit the colours
          </Button>
          <Button icon={FileDown} onClick={saveSolution}>
            Save the steps
          </Button>
        </Row>
      </Panel>
    </Workspace>
  );
}

interface MethodSwitchProps {
  playback: Playback;
  start: Stickers;
  now: Stickers;
}

/** Halfway through a solution, only the user knows whether the real cube has been turned. */
function MethodSwitch({ playback: { method, moves, done }, start, now }: MethodSwitchProps) {
  const task = useTask();
  const [wanted, setWanted] = useState<Method>();

  function solve(stickers: Stickers, by: Method) {
    setWanted(undefined);
    preferredMethod.value = by;
    void task.run(async (control) => {
      await startPlayback(stickers, by, control);
      // What was scanned is no longer this cube.
      if (stickers !== start) update({ readings: {}, doubtful: [], painted: [] });
    });
  }

  const isHalfway = done > 0 && done < moves.length;
  return (
    <>
      <MethodChoice
        size={start.size}
        value={wanted ?? method}
        onChange={(by) => (isHalfway ? setWanted(by) : solve(start, by))}
      />
      {task.running && <Progress label="Finding a solution" onStop={task.stop} />}
      {wanted && (
        <Dialog
          title="Change the method"
          onClose={() => setWanted(undefined)}
          actions={
            <>
              <Button onClick={() => solve(start, wanted)}>From the start</Button>
              <Button variant="primary" onClick={() => solve(now, wanted)}>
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
}
