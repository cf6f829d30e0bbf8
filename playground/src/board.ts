// Draws the board in two layers: what changes with an edit, and what moves in every frame.

import type { Answers, Reach } from "./answers.js";
import type { Editor } from "./editor.js";
import type { Route } from "./grid.js";
import { DETAIL_PIXELS, drawGround, outline } from "./ground.js";
import { distance, Lattice, lerp } from "./lattice.js";
import { OK } from "./library.js";
import {
  cellOf,
  cellsIn,
  inForce,
  type Marker,
  markerSize,
  type Point,
  type Rect,
  STEP_COST,
  type State,
  square,
  TERRAIN,
} from "./state.js";
import type { Surface } from "./surface.js";
import { SITE } from "./towers.js";
import type { Look, Units } from "./units.js";

const INK = "#0d1218";
const PATH = "#ffd23f";
const LINK = "#c9a2ff";
const THIN_WALL = "#f1f5fa";
const REFUSED = "#ff6b6b";
const UNITS: Record<Look, string> = {
  plain: "#6fd3f5",
  selected: "#a3f77b",
  loaded: "#ffb454",
  blocked: REFUSED,
};
/** The library's default, for a unit of size 1. */
const UNIT_RADIUS = 0.4;
const MARKERS = { start: "#4ade80", goal: "#ff6b8b" };

export function drawStill(surface: Surface, room: Point, state: State, answers: Answers): void {
  const lattice = new Lattice(state);
  const { reach, targets, towers, route } = answers;
  const { size } = inForce(state.settings);
  surface.begin(lattice, room);
  drawGround(surface, lattice, state, answers);
  for (const tower of state.towers) {
    const last = { x: tower.x + tower.width - 1, y: tower.y + tower.height - 1 };
    surface.discs(
      [lerp(lattice.centre(tower), lattice.centre(last), 0.5)],
      0.28 * tower.width,
      `${INK}99`,
    );
  }

  if (surface.cellPixels >= DETAIL_PIXELS) {
    drawWaves(surface, lattice, state);
    if (reach && state.settings.view === "flow") drawArrows(surface, lattice, reach, size);
    if (reach && state.settings.view === "range") drawCosts(surface, lattice, reach, size);
    if (towers) drawCrosses(surface, lattice, state, towers.sites);
    if (targets) {
      surface.discs(
        positions(targets).map((cell) => lattice.centre(cell, size)),
        0.07,
        MARKERS.goal,
      );
    }
  }
  const sides = state.thinWalls.flatMap(({ from, to }) => {
    const side = lattice.sideTowards(from, to);
    return side === undefined ? [] : [[lattice.corner(from, side), lattice.corner(from, side + 1)]];
  });
  surface.stroke(sides, THIN_WALL, surface.atLeast(1.5, 0.12));

  for (const { from, to } of state.links) {
    drawLink(surface, lattice.centre(from, size), lattice.centre(to, size), LINK);
  }
  drawRoute(surface, lattice, state, route);
}

export function drawMoving(surface: Surface, room: Point, editor: Editor, units?: Units): void {
  const { state, lattice, cursor, anchor } = editor;
  surface.begin(lattice, room);
  if (units) drawUnits(surface, state, units);
  drawMarker(surface, lattice, state, "start");
  drawMarker(surface, lattice, state, "goal");

  if (editor.box) drawBox(surface, editor.box);
  const area = cursor && editor.footprint(cursor);
  const marked = area ? cellsIn(state, area) : [];
  if (anchor) marked.push(...cellsIn(state, square(anchor, area?.width ?? 1)));
  const outlines = marked.map((cell) => outline(lattice, cell));
  surface.stroke(outlines, "#ffffffcc", surface.atLeast(1.5));
  if (anchor && area && editor.tool === "link") {
    drawLink(surface, lattice.centre(anchor, area.width), lattice.centre(area, area.width), LINK);
  }
}

function drawUnits(surface: Surface, state: State, units: Units): void {
  const { size, crowd } = inForce(state.settings);
  const radius = surface.atLeast(1, UNIT_RADIUS * size);
  const opacity = crowd === "ghosts" ? "80" : "";
  for (const [look, spots] of Object.entries(units.spots())) {
    surface.discs(spots, radius, UNITS[look as Look] + opacity);
  }
}

function drawBox(surface: Surface, { x, y, width, height }: Rect): void {
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
    { x, y },
  ];
  surface.fill([corners], `${UNITS.selected}1f`);
  surface.stroke([corners], UNITS.selected, surface.atLeast(1.5));
}

/** The radius of the start's and the goal's discs, with their rims. */
export function markerRadius(surface: Surface): number {
  return surface.atLeast(9, 0.4) + surface.atLeast(2);
}

function positions({ cells, count }: Reach): Point[] {
  return Array.from({ length: count }, (_, i) => ({ x: cells[2 * i], y: cells[2 * i + 1] }));
}

/** The two barbs of an arrow that comes from `tail` and ends at `tip`. */
function arrowhead(tail: Point, tip: Point, length: number): Point[] {
  const heading = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  const barb = (angle: number) => ({
    x: tip.x + length * Math.cos(angle),
    y: tip.y + length * Math.sin(angle),
  });
  return [barb(heading - 0.55), tip, barb(heading + 0.55)];
}

function drawWaves(surface: Surface, lattice: Lattice, state: State): void {
  state.terrain.forEach((weight, i) => {
    if (weight !== TERRAIN.water || state.blocked[i]) return;
    const { x, y } = lattice.centre(cellOf(state, i));
    const wave = [-2, -1, 0, 1, 2].map((n) => ({ x: x + 0.11 * n, y: y + (n % 2 ? -0.04 : 0.04) }));
    surface.stroke([wave], "#ffffff40", surface.atLeast(1, 0.04));
  });
}

function drawArrows(surface: Surface, lattice: Lattice, reach: Reach, size: number): void {
  positions(reach).forEach((cell, i) => {
    const here = lattice.centre(cell, size);
    const next = lattice.centre(reach.samples.next(i), size);
    const step = distance(here, next);
    if (step === 0) return;
    const arrow = arrowhead(here, lerp(here, next, 0.17 / step), 0.36);
    surface.stroke([arrow], "#ffffff59", surface.atLeast(1, 0.05));
  });
}

function drawCosts(surface: Surface, lattice: Lattice, reach: Reach, size: number): void {
  // Where tenths do not fit, a number is the move that the cell needs.
  const tenths = surface.cellPixels >= 2 * DETAIL_PIXELS;
  const height = surface.atLeast(Math.min(10, 0.7 * surface.cellPixels), 0.28);
  positions(reach).forEach((cell, i) => {
    const steps = reach.samples.cost(i) / STEP_COST;
    const shown = tenths ? Math.round(10 * steps) / 10 : Math.ceil(steps);
    surface.label(String(shown), lattice.centre(cell, size), height, "#ffffffd9");
  });
}

function drawCrosses(surface: Surface, lattice: Lattice, state: State, sites: Uint8Array): void {
  for (let i = 0; i < sites.length; i++) {
    if (sites[i] !== SITE.sealing) continue;
    const { x, y } = lattice.centre(cellOf(state, i));
    const diagonals = [0.26, -0.26].map((rise) => [
      { x: x - 0.26, y: y - rise },
      { x: x + 0.26, y: y + rise },
    ]);
    surface.stroke(diagonals, REFUSED, surface.atLeast(1, 0.06));
  }
}

/** An arc that bows to the left, so that a link and its way back stay apart. */
function drawLink(surface: Surface, from: Point, to: Point, colour: string): void {
  const middle = lerp(from, to, 0.5);
  const control = { x: middle.x + (to.y - from.y) / 4, y: middle.y - (to.x - from.x) / 4 };
  const arc = Array.from({ length: 25 }, (_, i) =>
    lerp(lerp(from, control, i / 24), lerp(control, to, i / 24), i / 24),
  );
  const width = surface.atLeast(2, 0.07);
  surface.stroke([arc], colour, width, [2 * width, 2.5 * width]);
  surface.stroke([arrowhead(control, to, 4.5 * width)], colour, width);
  surface.discs([from], 2 * width, colour);
}

function drawRoute(surface: Surface, lattice: Lattice, state: State, route: Route): void {
  const { size, maxRange, shape } = inForce(state.settings);
  const spots = route.points.map((point) => lattice.centre(point, size));
  const walks: Point[][] = [];
  spots.forEach((spot, i) => {
    if (route.linked[i]) drawLink(surface, spots[i - 1], spot, PATH);
    if (i === 0 || route.linked[i]) walks.push([]);
    walks[walks.length - 1].push(spot);
  });
  const width = surface.atLeast(2.5, 0.09);
  if (size > 1) surface.stroke(walks, `${PATH}26`, size);
  surface.stroke(walks, `${INK}99`, 2 * width);
  surface.stroke(walks, PATH, width);
  if (shape !== "cells" || surface.cellPixels >= DETAIL_PIXELS) {
    surface.discs(spots, 1.25 * width, PATH);
  }
  if (maxRange > 0 && route.status === OK) {
    const shot = [spots[spots.length - 1], lattice.centre(state.goal)];
    surface.stroke([shot], MARKERS.goal, width / 1.5, [width / 2, 1.5 * width]);
  }
}

function drawMarker(surface: Surface, lattice: Lattice, state: State, marker: Marker): void {
  const size = markerSize(state, marker);
  const centre = lattice.centre(state[marker], size);
  const radius = markerRadius(surface) - surface.atLeast(2);
  if (size > 1) {
    const footprint = cellsIn(state, square(state[marker], size));
    surface.fill(
      footprint.map((cell) => outline(lattice, cell)),
      `${MARKERS[marker]}66`,
    );
  }
  surface.discs([centre], markerRadius(surface), INK);
  surface.discs([centre], radius, MARKERS[marker]);
  surface.label(marker === "start" ? "S" : "G", centre, 1.2 * radius, INK);
}
