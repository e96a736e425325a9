// The mouse, the wheel, pens and fingers. The numbers are those of window/pointing.h.

/** @import { Screen } from "./screen.js" */

const [MOVE, DOWN, UP] = [0, 1, 2];
const LEFT = 0;
const BUTTON_BITS = [1, 2, 4]; // left, right and middle, in a PointerEvent's `buttons`

const NOTCH_IN_UNITS = [100, 3, 1]; // of pixels, lines and pages
const PINCH_PIXELS_PER_NOTCH = 18; // a touchpad's pinch arrives as the wheel with Ctrl, in small steps

/**
 * @param {Screen} screen
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function placeOf(screen, event) {
  const box = screen.canvas.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/**
 * A button that changes while another is down comes as a move, so they are all told from `buttons`.
 * @param {Screen} screen
 */
function followMouse(screen) {
  let held = 0;
  return (/** @type {PointerEvent} */ event) => {
    const place = placeOf(screen, event);
    const buttons = held || event.type === "pointerdown" ? event.buttons : 0;
    const changed = buttons ^ held;
    held = buttons;
    if (event.type === "pointercancel") screen.send("page_pointer_cancel");
    else if (!changed) screen.send("page_pointer", MOVE, ...place, LEFT, false);
    BUTTON_BITS.forEach((bit, button) => {
      if (changed & bit) screen.send("page_pointer", buttons & bit ? DOWN : UP, ...place, button, false);
    });
  };
}

/**
 * The first finger is the pointer as well.
 * @param {Screen} screen
 */
function followFingers(screen) {
  return (/** @type {PointerEvent} */ event) => {
    const place = placeOf(screen, event);
    const act = event.type === "pointerdown" ? DOWN : event.type === "pointermove" ? MOVE : UP;
    if (event.type === "pointercancel") screen.send("page_pointer_cancel");
    else if (event.isPrimary) screen.send("page_pointer", act, ...place, LEFT, true);
    screen.send("page_touch", act, event.pointerId, ...place);
  };
}

/** @param {WheelEvent} event */
function notchesOf(event) {
  const units = NOTCH_IN_UNITS[event.deltaMode];
  const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < units / 2;
  return -event.deltaY / (isPinch ? PINCH_PIXELS_PER_NOTCH : units);
}

/**
 * @param {Screen} screen
 * @param {import("./text_field.js").TextField} field
 */
export function listenToPointers(screen, field) {
  const { canvas, surface } = screen;
  const [mouse, fingers] = [followMouse(screen), followFingers(screen)];
  surface.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    field.waitsForTap = event.pointerType !== "mouse";
    if (!field.isShown) canvas.focus({ preventScroll: true });
  });
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    surface.addEventListener(type, (event) => (event.pointerType === "touch" ? fingers : mouse)(event));
  }
  // iOS raises its keyboard only for the end of a touch. A pen on a desktop has no such event.
  surface.addEventListener("touchend", () => field.endTap());
  surface.addEventListener("pointerup", (event) => event.pointerType !== "touch" && field.endTap());
  surface.addEventListener("pointercancel", () => field.endTap());
  surface.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && screen.send("page_pointer_leave"));
  surface.addEventListener("wheel", (event) => {
    screen.send("page_pointer", MOVE, ...placeOf(screen, event), LEFT, false);
    screen.send("page_wheel", notchesOf(event));
  }, { passive: true });

  // The browser would scroll, zoom, select, open a menu, or take the focus from the text field.
  for (const type of ["wheel", "mousedown", "contextmenu", "touchstart", "touchend", "gesturestart"]) {
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}
