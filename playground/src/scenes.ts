// The ready scenes. Each is the same every time.

import { distance, Lattice } from "./lattice.js";
import { hash, noise } from "./noise.js";
import {
  cellOf,
  cellsIn,
  emptyState,
  indexOf,
  overlap,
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
  tool: "command" | "wall" | "tower";
  hint?: string;
  brush: number;
  build: () => State;
}

export const SCENES: readonly Scene[] = [
  {
    name: "army",
    title: "Army",
    tool: "command",
    hint: "Drag to select, and click to send. Then take Wall, and build in their way.",
    brush: 3,
    build: battlefield,
  },
  {
    name: "haulers",
    title: "Haulers",
    tool: "wall",
    hint: "They bring loads from the shelves to the goal, and no two share a cell. Close an aisle, or move the goal.",
    brush: 1,
    build: warehouse,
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
    "...#...#.......",
    ".......#..#####",
    "...#...#.......",
    "~~.#.%%#.....G.",
    "~~~#%%%#.......",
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

/** A river with two fords, among rocks and woods. */
function battlefield(): State {
  const state = emptyState(96, 60, { units: 500, job: "army", shape: "taut" });
  state.start = { x: 15, y: 39 };
  state.goal = { x: 80, y: 24 };
  state.blocked.forEach((_, i) => {
    const cell = cellOf(state, i);
    const fromCamp = Math.min(distance(cell, state.start), distance(cell, state.goal));
    const fromRiver = Math.abs(cell.x - 42 - 4 * Math.sin(cell.y / 8));
    const fromFord = Math.min(Math.abs(cell.y - 33) - 7, Math.abs(cell.y - 6) - 2);
    const fromRoad = Math.abs(cell.y - 42 + 0.23 * cell.x);
    const clearing = Math.max(0, 17 - fromCamp, 14 - fromRoad, 7 - fromRiver) / 20;
    if (fromRiver < 1.8 + 2.5 * noise(cell, 9, 3) && fromFord > 0) state.terrain[i] = TERRAIN.water;
    else if (noise(cell, 11, 5) - clearing > 0.64) state.blocked[i] = 1;
    else if (noise(cell, 13, 12) - clearing > 0.55) state.terrain[i] = TERRAIN.forest;
  });
  return state;
}

/** Racks with aisles two cells wide, round an open floor. */
function warehouse(): State {
  const state = emptyState(42, 26, {
    units: 80,
    job: "haul",
    crowd: "cells",
    spawn: "anywhere",
    maxRange: 2,
    style: "fewest-turns",
  });
  state.start = { x: 1, y: 4 };
  state.goal = { x: 20, y: 12 };
  for (let y = 2; y < state.height; y += 4) {
    for (let x = 2; x < state.width; x += 8) {
      const rack = { x, y, width: 6, height: 2 };
      if (!overlap(rack, square({ x: 16, y: 8 }, 10))) fill(state, state.blocked, rack, 1);
    }
  }
  return state;
}
