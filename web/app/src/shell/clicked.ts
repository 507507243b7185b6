/** Tells a control that has the focus because it was clicked from one that the keyboard reached. */

let clicked = new WeakSet<Element>();
let isPointing = false;

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("keydown", () => (isPointing = false), { capture: true });
addEventListener("focusin", () => {
  if (!isPointing) clicked = new WeakSet();
});

function notePointer({ target }: PointerEvent): void {
  isPointing = true;
  const pressed = target instanceof Element && target.closest("button, a, summary, input, label");
  const control = pressed instanceof HTMLLabelElement ? pressed.control : pressed;
  if (control) clicked.add(control);
}

export function wasClicked(control: Element): boolean {
  return clicked.has(control);
}
