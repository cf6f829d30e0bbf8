// Draws the cells: their terrain, tinted by the view.

import type { Answers, Reach } from "./answers.js";
import type { Lattice } from "./lattice.js";
import { cellOf, cellsIn, indexOf, inForce, type Point, type State, TERRAIN } from "./state.js";
import type { Surface } from "./surface.js";
import { SITE } from "./towers.js";

/** Colours are 0xRRGGBB. The swatches in style.css show the same ones. */
const TERRAIN_COLOURS: Record<number, number> = {
  [TERRAIN.water]: 0x1b4a7a,
  [TERRAIN.ground]: 0x222c36,
  [TERRAIN.sand]: 0x6b6042,
  [TERRAIN.forest]: 0x1f5a3e,
  [TERRAIN.swamp]: 0x56395f,
};
const WALL = 0x8794a5;
const TOWER = 0xd9a441;
const NEAR = 0xf2762e;
const FAR = 0x3440c8;
const IN_REACH = 0x4db8ff;
const TARGET = 0xff6b8b;
const SEALING = 0xe5484d;
const CLEAR = -1;
const GRID_LINES = "#0d121866";

/** Cells of fewer CSS pixels get no outline or marks, and hexes are drawn as bricks. */
export const DETAIL_PIXELS = 9;

export function outline(lattice: Lattice, cell: Point): Point[] {
  return [...lattice.sides, 0].map((corner) => lattice.corner(cell, corner));
}

export function drawGround(surface: Surface, lattice: Lattice, state: State, answers: Answers) {
  const { reach, targets } = answers;
  const { size, view } = inForce(state.settings);
  drawCells(surface, lattice, state, coloursOf(state, answers));

  // A position is tinted at the centre of its footprint.
  const tint = ({ cells, count }: Reach, colour: (i: number) => number, share: number) => {
    const colours = new Int32Array(state.blocked.length).fill(CLEAR);
    for (let i = 0; i < count; i++)
      colours[cells[2 * i + 1] * state.width + cells[2 * i]] = colour(i);
    surface.context.save();
    surface.context.globalAlpha = share;
    surface.context.translate((size - 1) / 2, (size - 1) / 2);
    drawCells(surface, lattice, state, colours);
    surface.context.restore();
  };
  if (reach && view === "flow") {
    let dearest = 1;
    for (let i = 0; i < reach.count; i++) dearest = Math.max(dearest, reach.samples.cost(i));
    tint(reach, (i) => mix(NEAR, FAR, reach.samples.cost(i) / dearest), 0.45);
  } else if (reach) tint(reach, () => IN_REACH, 0.5);
  if (targets) tint(targets, () => TARGET, 0.28);

  if (surface.cellPixels >= DETAIL_PIXELS) drawLines(surface, lattice, state);
}

function drawCells(surface: Surface, lattice: Lattice, state: State, colours: Int32Array): void {
  if (!lattice.hexes || surface.cellPixels < DETAIL_PIXELS) {
    drawBitmap(surface, lattice, state, colours);
    return;
  }
  colours.forEach((colour, i) => {
    if (colour === CLEAR) return;
    surface.fill([outline(lattice, cellOf(state, i))], `#${colour.toString(16).padStart(6, "0")}`);
  });
}

function drawLines(surface: Surface, lattice: Lattice, state: State): void {
  const { width, height } = state;
  const stroke = (lines: Point[][]) => surface.stroke(lines, GRID_LINES, surface.atLeast(1));
  if (lattice.hexes) {
    for (let i = 0; i < width * height; i++) stroke([outline(lattice, cellOf(state, i))]);
    return;
  }
  const line = (x: number, y: number, dx: number, dy: number) => [
    { x, y },
    { x: x + dx, y: y + dy },
  ];
  const columns = Array.from({ length: width }, (_, x) => line(x, 0, 0, height));
  const rows = Array.from({ length: height }, (_, y) => line(0, y, width, 0));
  stroke([...columns, ...rows]);
}

function coloursOf(state: State, { towers }: Answers): Int32Array {
  const colours = new Int32Array(state.blocked.length);
  for (let i = 0; i < colours.length; i++) {
    colours[i] = state.blocked[i] ? WALL : TERRAIN_COLOURS[state.terrain[i]];
    if (towers?.sites[i] === SITE.sealing) colours[i] = mix(colours[i], SEALING, 0.3);
  }
  for (const cell of state.towers.flatMap((tower) => cellsIn(state, tower))) {
    colours[indexOf(state, cell)] = TOWER;
  }
  return colours;
}

function mix(a: number, b: number, share: number): number {
  let colour = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    colour |= (((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
  }
  return colour;
}

/** One pixel for a square, and two for a hex so that a line can be shifted by half of one. */
function drawBitmap(surface: Surface, lattice: Lattice, state: State, colours: Int32Array): void {
  const across = Number(lattice.hexes && !lattice.inColumns);
  const down = Number(lattice.inColumns);
  const image = new ImageData((state.width << across) + across, (state.height << down) + down);
  const pixels = new DataView(image.data.buffer);
  const half = across + down * image.width;
  const shifted = Array.from({ length: down ? state.width : state.height }, (_, line) => {
    const { x, y } = lattice.placeOf(down ? { x: line, y: 0 } : { x: 0, y: line });
    return (down ? y : x) > 0.5;
  });
  for (let y = 0; y < state.height; y++) {
    for (let x = 0; x < state.width; x++) {
      if (colours[y * state.width + x] === CLEAR) continue;
      const shift = shifted[down ? x : y] ? half : 0;
      const first = (y << down) * image.width + (x << across) + shift;
      const rgba = (colours[y * state.width + x] << 8) | 255;
      pixels.setInt32(4 * first, rgba);
      pixels.setInt32(4 * (first + half), rgba);
    }
  }
  const bitmap = new OffscreenCanvas(image.width, image.height);
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  surface.context.imageSmoothingEnabled = false;
  surface.context.drawImage(bitmap, 0, 0, lattice.extent.x, lattice.extent.y);
}
