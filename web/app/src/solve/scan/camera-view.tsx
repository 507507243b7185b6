import { Aperture, CameraOff, RotateCw, SwitchCamera } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../shell";
import { Button, classes, IconButton, Row } from "../../ui";
import { sampleFace } from "./sample";
import { SampleGrid } from "./sample-grid";
import styles from "./scan.module.css";
import type { Camera } from "./use-camera";

/** The share of the picture's shorter side that the grid covers. */
const GRID_SHARE = 0.7;
const PREVIEW_MILLISECONDS = 150;

interface CameraViewProps {
  camera: Camera;
  size: number;
  onTake: (colours: string[]) => void;
}

export function CameraView({ camera, size, onTake }: CameraViewProps) {
  const video = useRef<HTMLVideoElement>(null);
  const [preview, setPreview] = useState<string[]>();

  useEffect(() => {
    if (video.current) video.current.srcObject = camera.stream ?? null;
    const timer = setInterval(() => setPreview(sample(video.current, size)), PREVIEW_MILLISECONDS);
    return () => clearInterval(timer);
  }, [camera.stream, size]);

  function take() {
    const colours = sample(video.current, size);
    if (colours) onTake(colours);
  }
  useKeys((key, isRepeat) => {
    if (key === " " && !isRepeat) take();
    return key === " ";
  });

  if (camera.problem) {
    return (
      <div class={classes(styles.frame, styles.empty, styles.low)}>
        <CameraOff size={32} aria-hidden />
        <p role="alert">{camera.problem}</p>
        <Button icon={RotateCw} onClick={camera.retry}>
          Try again
        </Button>
      </div>
    );
  }
  return (
    <>
      {/* Only the preview is mirrored. The pixels that are read are as the camera sees them. */}
      <div class={classes(styles.frame, camera.facesUser && styles.mirrored)}>
        <video ref={video} autoplay muted playsInline aria-label="What the camera sees" />
        <SampleGrid size={size} colours={preview} place={{ inset: `${50 * (1 - GRID_SHARE)}%` }} />
      </div>
      <Row class={styles.controls}>
        <Button
          variant="primary"
          icon={Aperture}
          disabled={!preview}
          onClick={take}
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        >
          {preview ? "Take this face" : "Waiting for the camera"}
        </Button>
        {camera.next && (
          <IconButton
            variant="secondary"
            icon={SwitchCamera}
            label="Next camera"
            onClick={camera.next}
          />
        )}
      </Row>
    </>
  );
}

function sample(video: HTMLVideoElement | null, size: number): string[] | undefined {
  if (!video || video.readyState < video.HAVE_CURRENT_DATA) return undefined;
  const { videoWidth: width, videoHeight: height } = video;
  const side = GRID_SHARE * Math.min(width, height);
  return sampleFace(video, { x: (width - side) / 2, y: (height - side) / 2, side }, size);
}
