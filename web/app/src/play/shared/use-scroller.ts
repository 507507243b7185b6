import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The part of a scrolling element's content that is in sight, in pixels. */
export interface Sight {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Follows a scrolling element, so that only what is in sight need be drawn. */
export function useScroller() {
  const scroller = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState<Sight>({ left: 0, top: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () =>
      setSight({
        left: element.scrollLeft,
        top: element.scrollTop,
        // The outer size, which a scroll bar does not change.
        width: element.offsetWidth,
        height: element.offsetHeight,
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    measure();
    return () => observer.disconnect();
  }, []);
  return { scroller, sight };
}
