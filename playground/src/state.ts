// Everything that an address holds and that undo brings back.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** Kept as two cells, since sides are numbered differently on squares and hexes. */
export interface ThinWall {
  readonly from: Point;
  readonly to: Point;
}

export interface Link {
  readonly from: Point;
  readonly to: Point;
  readonly cost: number;
}

export type Marker = "start" | "goal";

/** The terrain byte is the weight, as it is for a mover with no table. */
export const TERRAIN = { water: 0, ground: 1, sand: 2, forest: 4, swamp: 8 } as const;

/** Addresses store these names. For the first four, a name's index is its value in astar.h. */
export const CHOICES = {
  layout: ["squares", "odd-rows", "even-rows", "odd-columns", "even-columns"],
  moves: ["eight", "four", "eight-one-corner", "eight-any"],
  shape: ["cells", "corners", "smooth", "taut"],
  metric: ["chebyshev", "manhattan", "euclidean"],
  style: ["any", "direct", "fewest-turns"],
  view: ["path", "flow", "range", "towers"],
  spawn: ["start", "anywhere"],
  crowd: ["free", "cells", "ghosts"],
  job: ["stream", "army", "haul"],
} as const;

/** The least and the greatest value of each number. */
export const RANGES = {
  size: [1, 16],
  minRange: [0, 30],
  maxRange: [0, 30],
  budget: [0, 200],
  tower: [1, 4],
  units: [0, 5000],
} as const;

export const SWITCHES = ["sight", "closest"] as const;

export const MAX_SIDE = 256;
export const MAX_LINKS = 256;
export const MAX_LINK_COST = 1_000_000;
/** The library's default cost of a straight step on weight 1. */
export const STEP_COST = 1000;

export type Settings = { [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] } & {
  [K in keyof typeof RANGES]: number;
} & { [K in (typeof SWITCHES)[number]]: boolean };

export interface State {
  readonly width: number;
  readonly height: number;
  readonly blocked: Uint8Array;
  readonly terrain: Uint8Array;
  thinWalls: ThinWall[];
  links: Link[];
  /** The walls that were built as towers, and are sold whole. */
  towers: Rect[];
  start: Point;
  goal: Point;
  settings: Settings;
  /** The name of the scene that it began as. */
  scene?: string;
}

/** An address that leaves a setting out means this value, so none of these may change. */
export const DEFAULTS: Readonly<Settings> = {
  layout: "squares",
  moves: "eight",
  shape: "cells",
  metric: "chebyshev",
  style: "any",
  view: "path",
  spawn: "start",
  crowd: "free",
  job: "stream",
  size: 1,
  minRange: 0,
  maxRange: 0,
  budget: 8,
  tower: 1,
  units: 0,
  sight: false,
  closest: false,
};

export function emptyState(width: number, height: number, settings: Partial<Settings>): State {
  const margin = Math.floor(width / 8);
  const y = Math.floor(height / 2);
  return {
    width,
    height,
    blocked: new Uint8Array(width * height),
    terrain: new Uint8Array(width * height).fill(TERRAIN.ground),
    thinWalls: [],
    links: [],
    towers: [],
    start: { x: margin, y },
    goal: { x: width - 1 - margin, y },
    settings: { ...DEFAULTS, ...settings },
  };
}

/** Solid discs need squares, and a mover that cuts no corners. */
export function allowsFree({ layout, moves }: Settings): boolean {
  return layout === "squares" && (moves === "eight" || moves === "four");
}

export function hasArmy({ job, units }: Settings): boolean {
  return job === "army" && units > 0;
}

/** The cells a side that a marker covers. With a range, the goal is a target and no footprint. */
export function markerSize(state: State, marker: Marker): number {
  return marker === "goal" && state.settings.maxRange > 0 ? 1 : inForce(state.settings).size;
}

/** The settings as the library takes them. The others are kept for when they apply again. */
export function inForce(settings: Settings): Settings {
  const onHexes = { moves: "eight", size: 1, metric: "chebyshev" } as const;
  return {
    ...settings,
    ...(settings.layout === "squares" ? {} : onHexes),
    crowd: settings.crowd === "free" && !allowsFree(settings) ? "cells" : settings.crowd,
    minRange: Math.min(settings.minRange, settings.maxRange),
    sight: settings.sight && settings.maxRange > 0,
  };
}

/** Changes settings so that those of the range hold no value but the one that they show. */
export function change(settings: Settings, changes: Partial<Settings>): void {
  const dropHidden = () => {
    const { minRange, sight } = inForce(settings);
    Object.assign(settings, { minRange, sight });
  };
  dropHidden();
  Object.assign(settings, changes);
  Object.assign(settings, { maxRange: Math.max(settings.maxRange, changes.minRange ?? 0) });
  dropHidden();
}

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function contains(size: { width: number; height: number }, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function clamp(value: number, least: number, greatest: number): number {
  return Math.min(Math.max(value, least), greatest);
}

/** The nearest position at which a footprint of `size` lies on the map, if any does. */
export function clampToMap(state: State, { x, y }: Point, size = 1): Point {
  return {
    x: clamp(x, 0, Math.max(0, state.width - size)),
    y: clamp(y, 0, Math.max(0, state.height - size)),
  };
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function indexOf(state: State, { x, y }: Point): number {
  return y * state.width + x;
}

export function cellOf(state: State, index: number): Point {
  return { x: index % state.width, y: Math.floor(index / state.width) };
}

/** The cells of a rectangle that are on the map. */
export function cellsIn(state: State, area: Rect): Point[] {
  const cells: Point[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) cells.push({ x, y });
  }
  return cells.filter((cell) => contains(state, cell));
}

export function square({ x, y }: Point, side: number): Rect {
  return { x, y, width: side, height: side };
}

/** Crops the map, or extends it with plain ground. */
export function resized(old: State, width: number, height: number): State {
  const state = emptyState(width, height, old.settings);
  for (const cell of cellsIn(old, { x: 0, y: 0, width, height })) {
    state.blocked[indexOf(state, cell)] = old.blocked[indexOf(old, cell)];
    state.terrain[indexOf(state, cell)] = old.terrain[indexOf(old, cell)];
  }
  const fits = ({ from, to }: ThinWall) => contains(state, from) && contains(state, to);
  state.thinWalls = old.thinWalls.filter(fits);
  state.links = old.links.filter(fits);
  state.towers = old.towers.filter(
    (tower) => tower.x + tower.width <= width && tower.y + tower.height <= height,
  );
  state.scene = old.scene;
  state.start = clampToMap(state, old.start);
  state.goal = clampToMap(state, old.goal);
  return state;
}

export function cleared({ width, height, settings, start, goal }: State): State {
  return { ...emptyState(width, height, settings), start, goal };
}

/** One string for each row, with one character for each cell. */
export function rowsOf(state: State, layer: Uint8Array, alphabet: string): string[] {
  return Array.from({ length: state.height }, (_, y) => {
    const row = layer.subarray(y * state.width, (y + 1) * state.width);
    return Array.from(row, (value) => alphabet[value]).join("");
  });
}
