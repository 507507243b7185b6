import { ArrowRight, Camera, ChevronRight, Images, Pointer, Shuffle } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Cube, FACES, Game, PocketCube } from "puzzle-core/cube";
import { CubeView } from "../cube-view/cube-view";
import { Button, Panel, Segmented, Stage, Workspace } from "../ui";
import { replaceWith } from "./replace";
import { blankCube, hasWork, type Session, session, sessionOf, update } from "./session";
import styles from "./start-screen.module.css";

const WAYS = [
  { screen: "camera", icon: Camera, name: "Use the camera", note: "Show it one face at a time." },
  { screen: "photographs", icon: Images, name: "Choose photographs", note: "One for each face." },
  { screen: "edit", icon: Pointer, name: "Tap the colours in", note: "Or type their letters." },
] as const;

const REASON = "This starts a new one.";

export function StartScreen() {
  const current = session.value;
  const [size, setSize] = useState(current.stickers.size);
  const example = useMemo(
    () => new Game((size === 2 ? PocketCube : Cube).random()).stickers(),
    [size],
  );

  return (
    <Workspace class={styles.start}>
      <Stage>
        <CubeView stickers={example} label="A scrambled cube" />
      </Stage>
      <Panel class={styles.panel}>
        <div class={styles.pitch}>
          <h2>
            Any scramble, <em>twenty moves</em> from solved.
          </h2>
          <p>Or learn to do it yourself, stage by stage. No picture leaves this device.</p>
        </div>
        <Segmented
          label="Size of your cube"
          hideLabel
          options={[
            { value: 3, label: "3×3×3" },
            { value: 2, label: "2×2×2" },
          ]}
          value={size}
          onChange={setSize}
        />
        <div class={styles.ways}>
          {WAYS.map(({ screen, icon: Icon, name, note }) => (
            <button
              key={screen}
              type="button"
              onClick={() => replaceWith(sessionOf(blankCube(size), screen), REASON)}
            >
              <Icon size={22} aria-hidden />
              <span>
                <strong>{name}</strong> {note}
              </span>
              <ChevronRight size={18} aria-hidden />
            </button>
          ))}
        </div>
        {hasWork(current) ? (
          <Button icon={ArrowRight} onClick={() => update({ screen: resumedScreen(current) })}>
            Go on with the cube that you entered
          </Button>
        ) : (
          <Button
            variant="quiet"
            icon={Shuffle}
            onClick={() => replaceWith(sessionOf(example, "edit"), REASON)}
          >
            No cube to hand? Try this one
          </Button>
        )}
      </Panel>
    </Workspace>
  );
}

function resumedScreen({ playback, readings, painted }: Session): Session["screen"] {
  if (playback) return "playback";
  const taken = Object.keys(readings).length;
  return taken > 0 && taken < FACES.length && painted.length === 0 ? "camera" : "edit";
}
