import { useEffect, useRef, useState } from "preact/hooks";
import type { Progress } from "puzzle-core/common";
import { showError } from "./messages";

/** The options that the package's async calls take. */
export interface TaskControl {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

export interface Task {
  running: boolean;
  /** The latest report of the work that is running. */
  progress: Progress | undefined;
  /** Stops earlier work and starts this. Gives undefined if it is stopped or fails. */
  run<T>(
    work: (control: TaskControl) => Promise<T>,
    onError?: (error: unknown) => void,
  ): Promise<T | undefined>;
  stop(): void;
}

/** Runs one piece of long work at a time, and stops it when the component goes. */
export function useTask(): Task {
  const controller = useRef<AbortController | undefined>(undefined);
  const [state, setState] = useState<{ progress?: Progress }>();
  useEffect(() => () => controller.current?.abort(), []);

  return {
    running: state !== undefined,
    progress: state?.progress,
    async run(work, onError = showError) {
      controller.current?.abort();
      const { signal } = (controller.current = new AbortController());
      setState({});
      try {
        const onProgress = (progress: Progress) => signal.aborted || setState({ progress });
        const result = await work({ signal, onProgress });
        return signal.aborted ? undefined : result;
      } catch (error) {
        if (!signal.aborted) onError(error);
        return undefined;
      } finally {
        if (!signal.aborted) setState(undefined);
      }
    },
    stop() {
      controller.current?.abort();
      setState(undefined);
    },
  };
}
