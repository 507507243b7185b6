import { Check, ImagePlus, RotateCw, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { chooseFiles, errorText } from "../../shell";
import { Button, classes, IconButton, Row } from "../../ui";
import { GridPlacer, squareAt } from "./grid-placer";
import { loadPhotograph, turnedClockwise } from "./photograph";
import { sampleFace } from "./sample";
import styles from "./scan.module.css";

interface PhotographViewProps {
  size: number;
  onTake: (colours: string[]) => void;
}

/** Shows the chosen photographs one at a time, to have the grid placed on each. */
export function PhotographView({ size, onTake }: PhotographViewProps) {
  const [files, setFiles] = useState<File[]>([]);
  const [photograph, setPhotograph] = useState<HTMLCanvasElement>();
  // The next photograph is likely to be framed as this one is.
  const [place, setPlace] = useState({ x: 0.5, y: 0.5, share: 0.7 });
  const [problem, setProblem] = useState<string>();
  const [file] = files;

  useEffect(() => {
    if (!file) return setPhotograph(undefined);
    let isWanted = true;
    loadPhotograph(file).then(
      (loaded) => isWanted && setPhotograph(loaded),
      (error) => {
        setProblem(`${file.name} cannot be opened. ${errorText(error)}`);
        // The rest would land on the wrong faces.
        setFiles([]);
      },
    );
    return () => (isWanted = false);
  }, [file]);

  async function choose() {
    const chosen = await chooseFiles({ accept: "image/*", multiple: true });
    setProblem(undefined);
    // Cameras number their files in the order of taking.
    setFiles(chosen.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })));
  }

  function next() {
    setFiles(files.slice(1));
    setPhotograph(undefined);
  }

  function take() {
    if (photograph) onTake(sampleFace(photograph, squareAt(place, photograph), size));
    next();
  }

  return (
    <>
      {photograph ? (
        <GridPlacer photograph={photograph} size={size} place={place} onPlace={setPlace} />
      ) : (
        <div class={classes(styles.frame, styles.empty)}>
          <ImagePlus size={32} aria-hidden />
          {problem && <p role="alert">{problem}</p>}
          <p>Choose one photograph, or all six in the order of the faces above.</p>
        </div>
      )}
      <Row class={styles.controls}>
        <Button
          variant="primary"
          icon={file ? Check : ImagePlus}
          disabled={file && !photograph}
          onClick={file ? take : choose}
        >
          {file ? "Take this face" : "Choose photographs"}
        </Button>
        {photograph && (
          <>
            <IconButton
              variant="secondary"
              icon={RotateCw}
              label="Turn the photograph"
              onClick={() => setPhotograph(turnedClockwise(photograph))}
            />
            <IconButton variant="secondary" icon={X} label="Skip this photograph" onClick={next} />
          </>
        )}
      </Row>
    </>
  );
}
