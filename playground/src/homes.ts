// The positions on which units are born, and from which haulers fetch.

import { read, readOnce } from "./answers.js";
import type { Grid } from "./grid.js";
import { hash } from "./noise.js";
import { cellsIn, indexOf, inForce, type Point, type State, square } from "./state.js";

/** Units take at most this share of the ground, so that they can still move. */
const FULLEST = 0.5;

/**
 * A walkable position for each unit that has room, with no two overlapping: those nearest to the
 * start, or any from which the goal is reached.
 */
export function homesOf(grid: Grid, state: State): Point[] {
  const { units, spawn, job, size } = inForce(state.settings);
  if (units === 0) return [];
  const { cells, count, samples } = spawn === "start" ? readOnce(grid.reach()) : read(grid.flow());
  const positionAt = (i: number) => ({ x: cells[2 * i], y: cells[2 * i + 1] });
  const rank = (i: number) =>
    spawn === "start"
      ? samples.cost(i)
      : Math.floor(2 ** 32 * hash(cells[2 * i], cells[2 * i + 1], 0));
  // Plain numbers sort several times as fast as pairs, and this is done after each edit.
  const ranked = Float64Array.from({ length: count }, (_, i) => rank(i) * count + i).sort();
  const toGoal = job === "army" ? undefined : grid.flow().sample(cells);

  const wanted = Math.min(units, Math.ceil((FULLEST * count) / size ** 2));
  const taken = new Set<number>();
  const homes: Point[] = [];
  for (const key of ranked) {
    if (homes.length === wanted) break;
    const i = key % count;
    const footprint = cellsIn(state, square(positionAt(i), size)).map((cell) =>
      indexOf(state, cell),
    );
    // One that was born at its goal would have no way to walk.
    if (toGoal?.cost(i) === 0 || footprint.some((cell) => taken.has(cell))) continue;
    for (const cell of footprint) taken.add(cell);
    homes.push(positionAt(i));
  }
  return homes;
}
