// What the page asks of the library. The live calls and the C listing both start from here.

import { Lattice } from "./lattice.js";
import { DEFAULTS, indexOf, inForce, type Settings, STEP_COST, type State } from "./state.js";

export const FLAGS = { closest: 1, "limit-cost": 2, direct: 4, "fewest-turns": 8, "in-sight": 16 };
/** Shifted left by the number of a side. */
export const ASTAR_WALL = 0x101;

export interface Options extends Pick<Settings, "shape" | "metric" | "minRange" | "maxRange"> {
  flags: (keyof typeof FLAGS)[];
  maxCost: number;
}

export type Queries = Record<"plain" | "path" | "flow" | "targets" | "range" | "towers", Options>;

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
    towers,
    // The positions that meet the goal are those that reach it at no cost.
    targets: { ...flow, flags: [...flow.flags, "limit-cost"] },
    range: { ...plain, flags: ["limit-cost"], maxCost: budget * STEP_COST },
  };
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
