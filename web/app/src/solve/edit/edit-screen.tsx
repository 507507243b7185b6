import { Camera, CircleDot, Play } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { type Face, Game, type Repair, setup, type Stickers } from "puzzle-core/cube";
import { paintOf } from "../../cube-view/paint";
import { announce, useTask } from "../../shell";
import { Button, Caption, Card, Notice, Progress, Row } from "../../ui";
import { EntryLayout } from "../entry-layout";
import { FaceStrip } from "../face-strip";
import { faceIndices, faceOf } from "../faces";
import { GripGuide } from "../grip-guide";
import { MethodChoice, methodFor, preferredMethod, startPlayback } from "../playback/methods";
import { retake } from "../scan/scan-screen";
import { session, update } from "../session";
import { byCentres, byNeighbour, count, howToTurn } from "../words";
import { CentresDialog } from "./centres-dialog";
import { FaceEditor } from "./face-editor";
import { Faults } from "./faults";
import { UNKNOWN, useEditor } from "./use-editor";
import { centreIndices, judge } from "./verdict";

export function EditScreen() {
  const { stickers, doubtful, readings } = session.value;
  const { size } = stickers;
  const editor = useEditor();
  const [asksCentres, setAsksCentres] = useState(false);
  const verdict = useMemo(() => judge(stickers), [stickers]);

  const face = faceOf(editor.cursor, size);
  const blanks = stickers.showing(UNKNOWN);
  const marked = verdict.kind === "impossible" ? [...verdict.marked, ...doubtful] : doubtful;
  const fill = (index: number) => paintOf(stickers.at(index)).fill;
  const status = (face: Face) =>
    faceIndices(face, size).some((index) => blanks.includes(index)) ? "unfinished" : "entered";
  const centres = size === 3 ? setup.centres(stickers) : undefined;
  const text = centres
    ? `Look at ${byCentres(face, centres)}. Its stickers go row by row from the top left.`
    : `${howToTurn(face, "you")} ${byNeighbour(face)}`;

  function repair({ stickers, changed }: Repair) {
    editor.change(stickers, changed);
    editor.setCursor(changed[0] ?? editor.cursor);
    announce(`The repair changed ${count(changed.length, "sticker")}. Compare with your cube.`);
  }

  return (
    <EntryLayout
      guide={<GripGuide face={face} size={size} fill={fill} text={text} />}
      stage={
        <>
          <FaceStrip
            {...{ size, fill, marked, status }}
            current={face}
            onChoose={editor.goToFace}
          />
          <FaceEditor stickers={stickers} marked={marked} editor={editor} />
        </>
      }
    >
      <Card>
        {verdict.kind === "unfinished" && (
          <>
            <Progress
              label={`${count(blanks.length, "sticker")} to go`}
              fraction={1 - blanks.length / (stickers.length - centreIndices(size).length)}
            />
            <Caption>Choose a colour for the outlined sticker, or type its first letter.</Caption>
          </>
        )}
        {verdict.kind === "impossible" && <Faults verdict={verdict} onRepair={repair} />}
        {verdict.kind === "impossible" && size === 3 && blanks.length > 0 && (
          <Caption>Check too that the centres here are those of your cube.</Caption>
        )}
        {verdict.kind === "possible" && <Ready complete={verdict.complete} />}
      </Card>
      <Row fill>
        {readings[face] && (
          <Button icon={Camera} onClick={() => retake(face)}>
            Retake this face
          </Button>
        )}
        {size === 3 && (
          <Button icon={CircleDot} onClick={() => setAsksCentres(true)}>
            Change centres
          </Button>
        )}
      </Row>
      {asksCentres && (
        <CentresDialog
          stickers={stickers}
          onChange={(changed) => editor.change(changed, centreIndices(size))}
          onClose={() => setAsksCentres(false)}
        />
      )}
    </EntryLayout>
  );
}

/** Offers to solve stickers that are a cube. */
function Ready({ complete }: { complete: Stickers }) {
  const { stickers, doubtful, playback } = session.value;
  const task = useTask();
  const method = methodFor(complete.size);
  if (new Game(complete).isSolved() && complete.equals(stickers)) {
    return <Notice tone="success" title="This cube is solved already" />;
  }

  function solve() {
    if (playback?.method === method) update({ screen: "playback" });
    else void task.run((control) => startPlayback(complete, method, control));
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
      <Button variant="primary" icon={Play} disabled={task.running} onClick={solve}>
        Solve it
      </Button>
      {task.running && <Progress label="Finding a solution" onStop={task.stop} />}
      <MethodChoice
        size={complete.size}
        value={method}
        onChange={(it) => (preferredMethod.value = it)}
        explains
      />
    </>
  );
}
