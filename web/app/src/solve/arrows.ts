const STEPS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/** The direction of an arrow key on the screen. */
export function arrowStep(key: string): { x: number; y: number } | undefined {
  return STEPS.get(key);
}
