// The figures beside the board, and the C listing.

import type { Answers } from "./answers.js";
import { STATE } from "./crowd.js";
import { element, setText } from "./dom.js";
import { Lattice } from "./lattice.js";
import { NO_PATH, PARTIAL } from "./library.js";
import {
  clampToMap,
  indexOf,
  overlap,
  type Point,
  type State,
  same,
  square,
  TERRAIN,
  type ThinWall,
} from "./state.js";
import type { SearchTimer, TickMeter } from "./timing.js";
import type { Units } from "./units.js";

function whole(value: number): string {
  return value.toLocaleString("en");
}

function duration(milliseconds: number): string {
  const microseconds = 1000 * milliseconds;
  if (microseconds >= 999.5) return `${milliseconds.toFixed(1)} ms`;
  return `${microseconds.toFixed(microseconds < 10 ? 1 : 0)} µs`;
}

function showFigure(id: string, value: string, caption: string): void {
  setText(`${id}-value`, value);
  setText(`${id}-caption`, caption);
  element(id, HTMLElement).hidden = value === "";
}

export function showTiming({ milliseconds, searches }: SearchTimer): void {
  const method = searches > 1 ? `a search, over ${whole(searches)} repeats` : "for the search";
  showFigure("time", duration(milliseconds), method);
}

function whyNoPath({ fits, targets }: Answers): string {
  if (targets?.count === 0) return "no position meets the range";
  const cramped = [!fits.start && "start", !fits.goal && !targets && "goal"].filter(Boolean);
  if (cramped.length === 0) return "to the goal";
  return `the unit does not fit on its ${cramped.join(" or ")}`;
}

export function showAnswers(state: State, answers: Answers): void {
  const { route, reach, towers } = answers;
  const points = `${whole(route.points.length)} ${route.points.length === 1 ? "point" : "points"}`;
  if (route.status === NO_PATH) showFigure("cost", "No path", whyNoPath(answers));
  else {
    const kind = route.status === PARTIAL ? "cost to the closest spot" : "path cost";
    showFigure("cost", whole(route.cost), `${kind}, ${points}`);
  }

  const captions = {
    path: "",
    flow: "cells reach the goal",
    range: "cells in one move",
    towers: "places for a tower",
  };
  const count = (reach ?? towers)?.count;
  showFigure("view", count === undefined ? "" : whole(count), captions[state.settings.view]);
}

/** Says, for a screen reader too, what is under the keyboard's cursor. */
export function showCell(state: State, cursor?: Point): void {
  if (!cursor || !element("board", HTMLElement).matches(":focus-visible")) {
    setText("cell", "");
    return;
  }
  const cell = clampToMap(state, new Lattice(state).cellAt(cursor));
  const index = indexOf(state, cell);
  const terrain = Object.entries(TERRAIN).find(([, weight]) => weight === state.terrain[index]);
  const wall = state.towers.some((tower) => overlap(tower, square(cell, 1))) ? "tower" : "wall";
  const ends = ({ from, to }: ThinWall) => same(from, cell) || same(to, cell);
  const things = [
    state.blocked[index] ? wall : terrain?.[0],
    state.thinWalls.some(ends) && "thin wall",
    state.links.some(ends) && "link",
    same(state.start, cell) && "start",
    same(state.goal, cell) && "goal",
  ];
  setText("cell", `${cell.x}, ${cell.y}: ${things.filter(Boolean).join(", ")}`);
}

export function showListing(source: string): void {
  // Splitting at a group leaves its matches at the odd places.
  const parts = source.split(/(\/\*.*?\*\/|\bastar_\w+|\bASTAR_\w+)/);
  const nodes = parts.map((text, i) => {
    if (i % 2 === 0) return text;
    const className = { "/": "comment", a: "call", A: "constant" }[text[0]];
    return Object.assign(document.createElement("span"), { className, textContent: text });
  });
  element("listing", HTMLElement).replaceChildren(...nodes);
}

export function showUnits(state: State, units: Units | undefined, meter: TickMeter): void {
  if (!units) {
    showFigure("crowd", "", "");
    showFigure("units", "", "");
    return;
  }
  const wanted = state.settings.units;
  const crowd =
    units.count < wanted
      ? `the ${whole(units.count)} that have room`
      : `${whole(wanted)} ${wanted === 1 ? "unit" : "units"}`;
  const { milliseconds } = meter;
  showFigure(
    "crowd",
    milliseconds === undefined ? "–" : duration(milliseconds),
    `a tick for ${crowd}`,
  );
  const others = [
    // In other jobs, whoever arrives leaves at once.
    ["arrived", state.settings.job === "army" ? units.inState(STATE.arrived) : 0],
    ["blocked", units.inState(STATE.blocked)],
    ["selected", units.selected.size],
  ] as const;
  const counts = others
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${whole(count)} ${word}`);
  showFigure("units", whole(units.inState(STATE.walking)), ["walking", ...counts].join(", "));
}
