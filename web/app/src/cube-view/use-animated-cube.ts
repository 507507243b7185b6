import { useEffect, useRef, useState } from "preact/hooks";
import type { AnimatedCube, CubeOptions } from "./scene/animated-cube";

/**
 * Loads three.js and puts a cube on the canvas. `cube` is undefined until then, while the WebGL
 * context is lost, and for good if WebGL is missing.
 */
export function useAnimatedCube(options: CubeOptions) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const latest = useRef(options);
  latest.current = options;
  const [cube, setCube] = useState<AnimatedCube>();
  const [isUnavailable, setUnavailable] = useState(false);

  useEffect(() => {
    const canvas = canvasRef.current;
    const context = canvas?.getContext("webgl2", { alpha: true, antialias: true });
    if (!canvas || !context) return setUnavailable(true);

    const listeners = new AbortController();
    const { signal } = listeners;
    let made: AnimatedCube | undefined;
    const offer = (usable: AnimatedCube | undefined) => {
      setCube(usable);
      setUnavailable(!usable);
    };

    import("./scene/animated-cube")
      .then(({ AnimatedCube }) => {
        if (signal.aborted) return;
        made = new AnimatedCube(canvas, context, () => latest.current);
        canvas.addEventListener("webglcontextlost", () => offer(undefined), { signal });
        canvas.addEventListener("webglcontextrestored", () => offer(made), { signal });
        offer(made);
      })
      .catch(() => offer(undefined));

    return () => {
      listeners.abort();
      made?.dispose();
    };
  }, []);

  return { canvasRef, cube, isUnavailable };
}
