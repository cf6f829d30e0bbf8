// The mouse, a finger and the keyboard on the board.

import { markerRadius } from "./board.js";
import { finishTyping } from "./controls.js";
import type { Editor } from "./editor.js";
import { clampToMap, hasArmy, type Point } from "./state.js";
import type { Surface } from "./surface.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** The cells that an arrow moves with Ctrl. */
const LEAP = 10;

export function listenToPointer(surface: Surface, editor: Editor, moved: () => void): void {
  const { canvas } = surface;
  const markerUnder = (event: PointerEvent) => {
    // A link may well begin or end under a marker.
    if (editor.tool === "link") return undefined;
    return editor.markerAt(surface.spotOf(event), markerRadius(surface));
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    // The map takes its new size, so this press no longer points at what the user saw.
    if (finishTyping()) return;
    canvas.setPointerCapture(event.pointerId);
    editor.cursor = surface.spotOf(event);
    editor.press(editor.cursor, markerUnder(event));
  });
  canvas.addEventListener("contextmenu", (event) => {
    if (!hasArmy(editor.state.settings)) return;
    event.preventDefault();
    // A finger's long press asks for the menu too.
    if (event.button === 2) editor.send(surface.spotOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    editor.cursor = surface.spotOf(event);
    editor.drag(editor.cursor);
    canvas.style.cursor = markerUnder(event) ? "grab" : "crosshair";
    moved();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.isPrimary) editor.release();
  });
  // The browser has taken the gesture for a pinch.
  canvas.addEventListener("pointercancel", () => editor.cancel());
  canvas.addEventListener("pointerleave", () => {
    editor.cursor = undefined;
    moved();
  });
}

export function listenToKeys(canvas: HTMLElement, editor: Editor, moved: () => void): void {
  let cell: Point | undefined;
  const here = () => clampToMap(editor.state, cell ?? editor.state.start);
  const moveTo = (target: Point) => {
    cell = clampToMap(editor.state, target);
    editor.cursor = editor.lattice.centre(cell);
    moved();
    return editor.cursor;
  };

  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) moveTo(here());
  });
  canvas.addEventListener("blur", () => {
    editor.release();
    editor.cursor = undefined;
    moved();
  });
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const command = event.ctrlKey || event.metaKey;
    const key = event.key.toLowerCase();
    if (event.altKey || (command && !arrow)) return;
    if (arrow) {
      const cells = command ? LEAP : 1;
      const { x, y } = here();
      editor.drag(moveTo({ x: x + arrow.x * cells, y: y + arrow.y * cells }));
    } else if (key === " " || key === "enter") {
      const spot = moveTo(here());
      if (!event.repeat && editor.joins) editor.pick(spot);
      else if (!event.repeat) editor.press(spot);
    } else if (key === "s" || key === "g")
      editor.put(key === "s" ? "start" : "goal", moveTo(here()));
    else if (key === "escape") editor.cancel();
    else return;
    event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => {
    if (event.key === " " || event.key === "Enter") editor.release();
  });
}
