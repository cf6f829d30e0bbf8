// The library's arithmetic of hexes, in columns and rows.

import type { Library, Pointer } from "./library.js";
import type { Point } from "./state.js";

/** From a regular hex's centre to its tip, in rows. */
const REACH = 2 / 3;

export class Hexes {
  /** Kept for good: these calls are made for each cell that is drawn. */
  private readonly output: Pointer;

  constructor(private readonly library: Library) {
    this.output = library.reserve(16);
  }

  centre(layout: number, { x, y }: Point): Point {
    const { library, output } = this;
    library.check(library.c.astar_hex_centre(layout, x, y, output, output + 8));
    const centre = new Float64Array(library.c.memory.buffer, output, 2);
    return { x: centre[0], y: centre[1] };
  }

  cellAt(layout: number, { x, y }: Point): Point {
    return this.cell(this.library.c.astar_hex_at(layout, REACH, x, y, this.output));
  }

  neighbour(layout: number, { x, y }: Point, side: number): Point {
    return this.cell(this.library.c.astar_hex_neighbour(layout, x, y, side, this.output));
  }

  private cell(status: number): Point {
    this.library.check(status);
    return this.library.pointsAt(this.output, 1)[0];
  }
}
