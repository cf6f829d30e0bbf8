// Where a tower may be built.

import type { Grid } from "./grid.js";
import { OK } from "./library.js";
import { queriesFor } from "./queries.js";
import {
  cellOf,
  cellsIn,
  indexOf,
  inForce,
  overlap,
  type Rect,
  type State,
  square,
} from "./state.js";

/** What a tower whose first cell is this one would be. */
export const SITE = { noRoom: 0, allowed: 1, sealing: 2 } as const;

/** The library lets a building cover walls. The page does not. */
export function hasRoom(state: State, tower: Rect): boolean {
  const free = cellsIn(state, tower).filter((cell) => !state.blocked[indexOf(state, cell)]);
  return free.length === tower.width * tower.height;
}

/** The placement calls know no sight, which a tower may block. So with sight, it is tried out. */
export function leavesAWay(grid: Grid, state: State, tower: Rect): boolean {
  if (!grid.allowsPlacement(tower)) return false;
  return !inForce(state.settings).sight || grid.hasRouteWith(tower);
}

/** A SITE for each cell. */
export function towerSites(grid: Grid, state: State): Uint8Array {
  const mask = grid.placementMask(state.goal, queriesFor(state).towers);
  const keepsSight = inForce(state.settings).sight ? sightCheck(grid, state) : () => true;
  return mask.map((passes, i) => {
    const tower = square(cellOf(state, i), state.settings.tower);
    if (!hasRoom(state, tower)) return SITE.noRoom;
    return passes && keepsSight(tower, i) ? SITE.allowed : SITE.sealing;
  });
}

/** Tries out only the towers that cut off the end of the present path, or may hide the goal from it. */
function sightCheck(grid: Grid, state: State): (tower: Rect, index: number) => boolean {
  const { status, points } = grid.find();
  if (status !== OK) return () => false;
  const { goal } = state;
  const end = points[points.length - 1];
  const reachesEnd = grid.placementMask(end, queriesFor(state).plain);
  // A line of sight on hexes may bulge by a cell.
  const span = inForce(state.settings).size + 2;
  const view = {
    x: Math.min(end.x, goal.x) - 1,
    y: Math.min(end.y, goal.y) - 1,
    width: Math.abs(end.x - goal.x) + span,
    height: Math.abs(end.y - goal.y) + span,
  };
  return (tower, index) =>
    (reachesEnd[index] === 1 && !overlap(tower, view)) || grid.hasRouteWith(tower);
}
