import { useEffect, useState } from "preact/hooks";

export interface Camera {
  stream?: MediaStream;
  /** Whether it looks at its user, who then expects the preview to be a mirror. */
  facesUser: boolean;
  /** Why there is no picture. */
  problem?: string;
  /** Goes to the next camera, if the device has several. */
  next?: () => void;
  retry: () => void;
}

const PROBLEMS: Record<string, string> = {
  NotAllowedError:
    "The camera was refused. You can allow it in the browser's settings for this site.",
  NotFoundError: "This device has no camera.",
  NotReadableError: "The camera cannot be started. Another program may be using it.",
};

/** Keeps a camera on for as long as it is `wanted` and the component lasts. */
export function useCamera(wanted: boolean): Camera {
  const [request, setRequest] = useState<MediaTrackConstraints>({ facingMode: "environment" });
  const [state, setState] = useState<Partial<Camera>>({});

  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    const show = (shown: Partial<Camera>) => leaving.signal.aborted || setState(shown);

    async function start() {
      if (!navigator.mediaDevices) {
        return show({ problem: "A browser offers its camera only to a page served over HTTPS." });
      }
      const stream = await navigator.mediaDevices.getUserMedia({ video: request });
      const stop = () => stream.getTracks().forEach((track) => track.stop());
      if (leaving.signal.aborted) return stop();
      leaving.signal.addEventListener("abort", stop);

      const [track] = stream.getVideoTracks();
      track?.addEventListener("ended", () => show({ problem: "The camera has stopped." }));
      const { facingMode, deviceId } = track?.getSettings() ?? {};
      const other = await cameraAfter(deviceId);
      show({
        stream,
        // The camera of a laptop does not say which way it faces.
        facesUser: facingMode !== "environment",
        next: other ? () => setRequest({ deviceId: { exact: other } }) : undefined,
      });
    }

    start().catch(({ name, message }: Error) => {
      show({ problem: PROBLEMS[name] ?? `The camera cannot be used: ${message}` });
    });
    return () => {
      leaving.abort();
      setState({});
    };
  }, [wanted, request]);

  return { facesUser: false, retry: () => setRequest({ facingMode: "environment" }), ...state };
}

async function cameraAfter(current: string | undefined): Promise<string | undefined> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId);
  return ids.length > 1 ? ids[(ids.indexOf(current ?? "") + 1) % ids.length] : undefined;
}
