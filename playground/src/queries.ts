// What the page asks of the library. The live calls and the C listing both start from here.

import { Lattice } from "./lattice.js";
import {
  clamp,
  clampToMap,
  DEFAULTS,
  indexOf,
  inForce,
  markerSize,
  type Point,
  type Settings,
  STEP_COST,
  type State,
} from "./state.js";

export const FLAGS = { closest: 1, "limit-cost": 2, direct: 4, "fewest-turns": 8, "in-sight": 16 };
/** Shifted left by the number of a side. */
export const ASTAR_WALL = 0x101;

export const CELL = 65_536;
export const UNIT_FLAGS = { ghost: 1, slowed: 4 };
/** A kind's index is its value in astar.h. */
export const CROWD_KINDS = ["free", "cells"] as const;
export const TICKS_A_SECOND = 30;

/** The kind of a crowd, and what all its units are like. */
export interface CrowdPlan {
  kind: (typeof CROWD_KINDS)[number];
  flags: (keyof typeof UNIT_FLAGS)[];
  cellsASecond: number;
}

export interface Options extends Pick<Settings, "shape" | "metric" | "minRange" | "maxRange"> {
  flags: (keyof typeof FLAGS)[];
  maxCost: number;
}

export type Queries = Record<
  "plain" | "crowd" | "path" | "flow" | "targets" | "range" | "towers",
  Options
>;

/** The options of each call: each takes only what the library allows it. */
export function queriesFor(state: State): Queries {
  const { shape, style, closest, sight, budget, minRange, maxRange, metric } = inForce(
    state.settings,
  );
  const plain: Options = {
    shape: DEFAULTS.shape,
    metric: DEFAULTS.metric,
    minRange: 0,
    maxRange: 0,
    flags: [],
    maxCost: 0,
  };
  const towers: Options = maxRange > 0 ? { ...plain, minRange, maxRange, metric } : plain;
  const flow: Options = { ...towers, flags: sight ? ["in-sight"] : [] };
  const path: Options = { ...flow, shape, flags: [...flow.flags] };
  if (closest) path.flags.push("closest");
  if (style !== "any") path.flags.push(style);
  return {
    plain,
    path,
    flow,
    crowd: { ...flow, flags: closest ? [...flow.flags, "closest"] : flow.flags },
    towers,
    // The positions that meet the goal are those that reach it at no cost.
    targets: { ...flow, flags: [...flow.flags, "limit-cost"] },
    range: { ...plain, flags: ["limit-cost"], maxCost: budget * STEP_COST },
  };
}

export function crowdPlan({ width, height, settings }: State): CrowdPlan {
  const { crowd, layout } = inForce(settings);
  return {
    kind: crowd === "cells" || layout !== "squares" ? "cells" : "free",
    flags: crowd === "ghosts" ? ["ghost", "slowed"] : ["slowed"],
    // Large maps are drawn small, so their units seem no faster.
    cellsASecond: clamp(Math.round(Math.max(width, height) / 12), 3, 12),
  };
}

/** The cell round which an army gathers: the middle of the goal's marker. */
export function rallyCell(state: State): Point {
  const middle = markerSize(state, "goal") >> 1;
  return clampToMap(state, { x: state.goal.x + middle, y: state.goal.y + middle });
}

/** The library's third layer. A thin wall between cells that are neighbours only on hexes waits. */
export function sidesOf(state: State): Uint16Array {
  const lattice = new Lattice(state);
  const sides = new Uint16Array(state.width * state.height);
  for (const { from, to } of state.thinWalls) {
    const side = lattice.sideTowards(from, to);
    if (side !== undefined) sides[indexOf(state, from)] |= ASTAR_WALL << side;
  }
  return sides;
}
