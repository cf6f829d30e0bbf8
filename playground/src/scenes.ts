// The ready scenes. Each is the same every time.

import { Lattice } from "./lattice.js";
import {
  cellOf,
  cellsIn,
  emptyState,
  indexOf,
  type Point,
  type Rect,
  type Settings,
  type State,
  square,
  TERRAIN,
} from "./state.js";

export interface Scene {
  /** Addresses store it. */
  name: string;
  title: string;
  /** The hint is shown while this tool is in hand. */
  tool: "wall" | "tower";
  hint?: string;
  brush: number;
  build: () => State;
}

export const SCENES: readonly Scene[] = [
  {
    name: "army",
    title: "1,000 units",
    tool: "wall",
    hint: "Draw a wall across their way, or drag the goal. One flow field, repaired as you build, leads them all.",
    brush: 3,
    build: largeTerrain,
  },
  {
    name: "tower-defence",
    title: "Tower defence",
    tool: "tower",
    hint: "Click to build a tower, and again to sell it. A tower on a crossed cell would seal the maze.",
    brush: 1,
    build: towerDefence,
  },
  {
    name: "maze",
    title: "RTS maze",
    tool: "wall",
    hint: "Drag either end, or knock through a wall. Raise Size, and the narrow doors no longer serve.",
    brush: 1,
    build: maze,
  },
  {
    name: "tactics",
    title: "Tactics",
    tool: "wall",
    hint: "Numbers are one turn's move. From the dotted hexes, an archer has the target in range and in sight.",
    brush: 1,
    build: tactics,
  },
  {
    name: "empty",
    title: "Empty",
    tool: "wall",
    brush: 1,
    build: () => emptyState(32, 20, { style: "direct" }),
  },
];

export function stateOf(scene: Scene): State {
  return { ...scene.build(), scene: scene.name };
}

export function sceneOf(state: State): Scene | undefined {
  return SCENES.find(({ name }) => name === state.scene);
}

const LEGEND: Record<string, number> = {
  "~": TERRAIN.water,
  ":": TERRAIN.sand,
  T: TERRAIN.forest,
  "%": TERRAIN.swamp,
};

function sketched(rows: string[], settings: Partial<Settings>): State {
  const state = emptyState(rows[0].length, rows.length, settings);
  [...rows.join("")].forEach((letter, i) => {
    state.blocked[i] = Number(letter === "#");
    state.terrain[i] = LEGEND[letter] ?? TERRAIN.ground;
    if (letter === "S") state.start = cellOf(state, i);
    if (letter === "G") state.goal = cellOf(state, i);
  });
  return state;
}

function towerDefence(): State {
  const rows = [
    "...#...........",
    ".S.#...........",
    "...#...#..::...",
    "...#...#..::...",
    "...#...#.......",
    "...#...#...####",
    "...#...#.......",
    "...#...#.......",
    "...#...#####.##",
    "...#...#.......",
    "...#%%.#.......",
    "....%%.#..#####",
    "...#...#.......",
    "~~.#...#.....G.",
    "~~~#...#.......",
  ];
  return sketched(rows, { view: "towers", units: 16, style: "fewest-turns" });
}

function tactics(): State {
  const rows = [
    "TTT.....~~....TTT..",
    "TT...:..~~.....TT..",
    "T...::...~..#......",
    "....:....:..#......",
    "..T......~~........",
    ".TT...#..~~...T....",
    "...S..#...~...T.G..",
    "..........~~.......",
    "....TT....~~.......",
    "%%..TTT...~...##...",
    "%%%..T...::.....T..",
    ".%%......~~....TTT.",
    "........~~~...TTTT.",
  ];
  const state = sketched(rows, {
    layout: "odd-rows",
    view: "range",
    budget: 5,
    minRange: 2,
    maxRange: 3,
    sight: true,
    style: "direct",
  });
  const lattice = new Lattice(state);
  const palisade = [
    [12, 4, [2, 3, 4]],
    [12, 5, [3]],
    [13, 7, [2, 3]],
  ] as const;
  state.thinWalls = palisade.flatMap(([x, y, sides]) =>
    sides.map((side) => ({ from: { x, y }, to: lattice.neighbour({ x, y }, side) })),
  );
  state.links = [{ from: { x: 8, y: 8 }, to: { x: 12, y: 8 }, cost: 4000 }];
  return state;
}

/** A number from 0 to 1 that depends on its arguments alone. */
function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Three octaves of value noise, from 0 to 1, with features about `scale` cells wide. */
function noise({ x, y }: Point, scale: number, seed: number): number {
  const mix = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  const octave = (period: number) => {
    const [column, row] = [Math.floor(x / period), Math.floor(y / period)];
    const along = (line: number) =>
      mix(hash(column, line, seed), hash(column + 1, line, seed), x / period - column);
    return mix(along(row), along(row + 1), y / period - row);
  };
  return (4 * octave(scale) + 2 * octave(scale / 2) + octave(scale / 4)) / 7;
}

function fill(state: State, layer: Uint8Array, area: Rect, value: number): void {
  for (const cell of cellsIn(state, area)) layer[indexOf(state, cell)] = value;
}

/** A depth-first maze of 10 x 10 rooms, with a few more doors so that there is a choice of ways. */
function maze(): State {
  const [rooms, pitch] = [10, 5];
  const state = emptyState(50, 50, { shape: "taut", view: "flow" });
  const floor = ({ x, y }: Point) => square({ x: x * pitch, y: y * pitch }, pitch - 1);
  const open = (a: Point, b: Point, narrowing: number) => {
    const { x, y } = floor({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) });
    const [length, breadth] = [2 * pitch - 1, pitch - 1 - narrowing];
    const [width, height] = a.y === b.y ? [length, breadth] : [breadth, length];
    fill(state, state.blocked, { x, y, width, height }, 0);
  };
  const lattice = new Lattice(state);
  const visited = new Set<number>();
  const visit = (room: Point) => {
    visited.add(indexOf(state, room));
    fill(state, state.blocked, floor(room), 0);
    const rank = (side: number) => hash(room.x, room.y, 20 + side);
    for (const side of lattice.sides.toSorted((a, b) => rank(a) - rank(b))) {
      const next = lattice.neighbour(room, side);
      if (Math.min(next.x, next.y) < 0 || Math.max(next.x, next.y) >= rooms) continue;
      if (!visited.has(indexOf(state, next))) {
        open(room, next, 0);
        visit(next);
      } else if (rank(side) < 0.07) {
        open(room, next, rank(side) < 0.05 ? 3 : 2);
      }
    }
  };
  state.blocked.fill(1);
  visit({ x: 0, y: 0 });
  // The last rooms are a cell wider, so that no side of the map has an outer wall.
  for (let y = 0; y < 49; y++) state.blocked[50 * y + 49] = state.blocked[50 * y + 48];
  state.blocked.copyWithin(50 * 49, 50 * 48);
  state.start = { x: 1, y: 1 };
  state.goal = { x: 21, y: 41 };
  return state;
}

function largeTerrain(): State {
  const state = emptyState(240, 150, { units: 1000, spawn: "anywhere", shape: "taut" });
  state.blocked.forEach((_, i) => {
    const cell = cellOf(state, i);
    const [altitude, damp] = [noise(cell, 28, 5), noise(cell, 18, 12)];
    state.blocked[i] = Number(altitude > 0.68);
    if (altitude < 0.3) state.terrain[i] = TERRAIN.water;
    else if (altitude < 0.34) state.terrain[i] = damp > 0.55 ? TERRAIN.swamp : TERRAIN.sand;
    else if (damp > 0.6) state.terrain[i] = TERRAIN.forest;
  });
  state.start = { x: 10, y: 20 };
  state.goal = { x: 150, y: 72 };
  for (const { x, y } of [state.start, state.goal]) {
    const clearing = square({ x: x - 2, y: y - 2 }, 5);
    fill(state, state.blocked, clearing, 0);
    fill(state, state.terrain, clearing, TERRAIN.ground);
  }
  return state;
}
