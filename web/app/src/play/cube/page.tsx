import { Keyboard } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, Card, Page, Panel, Segmented, Workspace } from "../../ui";
import { CubeStage } from "./cube-stage";
import { FileButtons } from "./files";
import { GameControls } from "./game-controls";
import { useCubeKeys } from "./keys";
import { KeysDialog } from "./keys-dialog";
import { LessonControls, LessonOffer } from "./lesson-controls";
import { MovePad } from "./move-pad";
import styles from "./play.module.css";
import { currentPlay } from "./store";
import { useActions } from "./use-actions";

const SIZES = [
  { value: 3, label: "3×3×3" },
  { value: 2, label: "2×2×2" },
] as const;

export default function PlayCubePage() {
  const play = currentPlay();
  const actions = useActions();
  const [showsKeys, setShowsKeys] = useState(false);
  const { isWide } = useCubeKeys(play, actions, () => setShowsKeys(true));
  const { lesson, size } = play;

  return (
    <Page
      title="Cube"
      lead="Scramble it and solve it, alone or with a lesson."
      actions={<FileButtons />}
    >
      <Workspace class={styles.workspace}>
        <CubeStage play={play} actions={actions} />
        <Panel>
          <Card>
            {lesson ? (
              <LessonControls lesson={lesson} feedback={play.feedback} actions={actions} />
            ) : (
              <GameControls play={play} actions={actions} />
            )}
          </Card>
          <Card>
            <MovePad
              stickers={play.stickers}
              suggested={actions.nextMove}
              isWide={isWide}
              onTurn={actions.turn}
            />
          </Card>
          {size === 3 && !lesson && <LessonOffer onBegin={actions.beginLesson} />}
          <div class={styles.footer}>
            <Segmented
              label="Size"
              hideLabel
              options={SIZES}
              value={size}
              onChange={actions.resize}
            />
            <Button variant="quiet" icon={Keyboard} onClick={() => setShowsKeys(true)}>
              Keys
            </Button>
          </div>
        </Panel>
      </Workspace>
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </Page>
  );
}
