// Asks the library for all that the page shows of one state.

import type { Field, Samples } from "./field.js";
import type { Grid, Route } from "./grid.js";
import type { State } from "./state.js";
import { SITE, towerSites } from "./towers.js";

/** The positions of a field, as an x and a y for each, with their samples. */
export interface Reach {
  cells: Int32Array;
  count: number;
  samples: Samples;
}

export interface Answers {
  route: Route;
  /** Whether the unit fits on the start, and on the goal. */
  fits: { start: boolean; goal: boolean };
  /** The flow field or the movement range, where that is the view. */
  reach?: Reach;
  /** Where the unit may stop, given a range. */
  targets?: Reach;
  towers?: { sites: Uint8Array; count: number };
}

export function answer(grid: Grid, state: State): Answers {
  const { view, maxRange } = state.settings;
  const fits = { start: grid.isWalkable(state.start), goal: grid.isWalkable(state.goal) };
  const answers: Answers = { route: grid.find(), fits };

  if (maxRange > 0) answers.targets = readOnce(grid.targets());
  if (view === "flow") answers.reach = read(grid.flow());
  if (view === "range") answers.reach = readOnce(grid.range());
  if (view === "towers") {
    const sites = towerSites(grid, state);
    answers.towers = { sites, count: sites.filter((site) => site === SITE.allowed).length };
  }
  return answers;
}

export function read(field: Field): Reach {
  const cells = field.cells();
  return { cells, count: cells.length / 2, samples: field.sample(cells) };
}

export function readOnce(field: Field): Reach {
  const reach = read(field);
  field.free();
  return reach;
}
