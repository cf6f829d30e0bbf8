// The line that a stroke of the thin wall tool takes: from corner to corner, with no gap or branch.

import { distance, type Lattice } from "./lattice.js";
import type { Point, ThinWall } from "./state.js";

/** How far along a side the pointer must be for the line to take it. A wobble turns nothing. */
const SHARE = { onwards: 0.5, turn: 0.75, end: 0.3 };

export class Fence {
  private readonly corners: Point[];
  private last: Point;

  constructor(
    private readonly lattice: Lattice,
    private readonly first: Point,
  ) {
    this.corners = [lattice.cornerAt(first)];
    this.last = first;
  }

  /** Goes on towards a spot, or back the way that it came. Returns whether the line has changed. */
  follow(spot: Point): boolean {
    const { corners } = this;
    this.last = spot;
    // Each move brings the tip nearer to the spot, so this ends.
    for (let moved = false; ; moved = true) {
      const tip = corners[corners.length - 1];
      const previous = corners.at(-2);
      const next = this.best(tip, spot, (corner) =>
        previous && goesOn(previous, tip, corner) ? SHARE.onwards : SHARE.turn,
      );
      if (!next) return moved;
      if (previous && distance(previous, next) < 0.01) corners.pop();
      else corners.push(next);
    }
  }

  /** The sides from the first corner to the last. Some may be off the map. */
  sides(): ThinWall[] {
    return this.corners.slice(1).map((to, i) => this.lattice.sideBetween(this.corners[i], to));
  }

  /** The sides beyond those, in whose middle the stroke began or ended. */
  ends(): ThinWall[] {
    const { corners, lattice } = this;
    const beyond = ([tip, previous]: Point[], spot: Point) => {
      const next = this.best(tip, spot, (corner) =>
        goesOn(previous, tip, corner) ? SHARE.end : Infinity,
      );
      return next ? [lattice.sideBetween(tip, next)] : [];
    };
    if (corners.length < 2) return [];
    return [...beyond(corners, this.first), ...beyond(corners.toReversed(), this.last)];
  }

  /** Of the corners next to `tip`, the one that a spot is farthest towards, if far enough. */
  private best(tip: Point, spot: Point, needed: (corner: Point) => number): Point | undefined {
    const share = (corner: Point) => dot(tip, corner, spot) / dot(tip, corner, corner);
    return this.lattice
      .cornersBeside(tip)
      .filter((corner) => share(corner) > needed(corner))
      .sort((a, b) => share(b) - share(a))
      .at(0);
  }
}

function dot(origin: Point, a: Point, b: Point): number {
  return (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y);
}

/** Whether the line turns by less than a right angle at `tip`. */
function goesOn(previous: Point, tip: Point, next: Point): boolean {
  return dot(tip, previous, next) < -0.01;
}
