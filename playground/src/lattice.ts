// Where cells lie in the plane. Neighbouring centres are one unit apart.

import type { Hexes } from "./hexes.js";
import { CHOICES, type Point, type State, same, type ThinWall } from "./state.js";

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_PITCH = Math.sqrt(3) / 2;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function lerp(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function nearest(points: Point[], gap: (point: Point) => number): Point {
  return points.reduce((best, point) => (gap(point) < gap(best) ? point : best));
}

export class Lattice {
  /** Set once, when the library has loaded. */
  static hexArithmetic: Hexes;
  readonly hexes: boolean;
  /** The numbers of a cell's sides, as in astar.h. */
  readonly sides: readonly number[];
  /** The far corner of the map. */
  readonly extent: Point;
  /** Hexes in columns are hexes in rows with x and y swapped, side numbers included. */
  readonly inColumns: boolean;
  /** As in astar.h. */
  private readonly layout: number;

  constructor({ width, height, settings: { layout } }: State) {
    this.hexes = layout !== "squares";
    this.inColumns = layout.endsWith("columns");
    this.layout = CHOICES.layout.indexOf(layout);
    this.sides = this.hexes ? [0, 1, 2, 3, 4, 5] : [0, 1, 2, 3];
    const { x, y } = this.swap(width, height);
    this.extent = this.hexes ? this.swap(x + 0.5, (y - 1) * HEX_PITCH + 2 * HEX_RADIUS) : { x, y };
  }

  /** Where a point lies that is given in columns and rows, as a crowd's places are. */
  spotOf(place: Point): Point {
    if (!this.hexes) return place;
    const { x, y } = this.swap(place.x, place.y);
    return this.swap(x, HEX_RADIUS + (y - 0.5) * HEX_PITCH);
  }

  /** The centre of a footprint of `size` cells a side, in columns and rows. */
  placeOf(cell: Point, size = 1): Point {
    if (this.hexes) return Lattice.hexArithmetic.centre(this.layout, cell);
    return { x: cell.x + size / 2, y: cell.y + size / 2 };
  }

  centre(cell: Point, size = 1): Point {
    return this.spotOf(this.placeOf(cell, size));
  }

  /** The cell whose footprint is centred nearest to a spot. It may be off the map. */
  cellAt(spot: Point, size = 1): Point {
    if (!this.hexes) {
      return { x: Math.floor(spot.x - (size - 1) / 2), y: Math.floor(spot.y - (size - 1) / 2) };
    }
    const { x, y } = this.swap(spot.x, spot.y);
    const place = this.swap(x, (y - HEX_RADIUS) / HEX_PITCH + 0.5);
    return Lattice.hexArithmetic.cellAt(this.layout, place);
  }

  neighbour(cell: Point, side: number): Point {
    if (this.hexes) return Lattice.hexArithmetic.neighbour(this.layout, cell, side);
    return this.cellAt(this.around(cell, side, 1));
  }

  sideTowards(cell: Point, other: Point): number | undefined {
    return this.sides.find((side) => same(this.neighbour(cell, side), other));
  }

  /** The side nearest to a spot, as the two cells that it parts. */
  sideAt(spot: Point): ThinWall {
    const from = this.cellAt(spot);
    const others = this.sides.map((side) => this.neighbour(from, side));
    return { from, to: nearest(others, (cell) => distance(spot, this.centre(cell))) };
  }

  /** The side that joins two corners. */
  sideBetween(a: Point, b: Point): ThinWall {
    return this.sideAt(lerp(a, b, 0.5));
  }

  cornerAt(spot: Point): Point {
    const cell = this.cellAt(spot);
    const corners = this.sides.map((number) => this.corner(cell, number));
    return nearest(corners, (corner) => distance(spot, corner));
  }

  /** The corners that are one side away from a corner. */
  cornersBeside({ x, y }: Point): Point[] {
    const length = this.hexes ? HEX_RADIUS : 1;
    // Every side of either kind of cell lies at a multiple of 30 degrees.
    return Array.from({ length: 12 }, (_, i) => (i * Math.PI) / 6).flatMap((angle) => {
      const spot = { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
      const corner = this.cornerAt(spot);
      return distance(spot, corner) < 0.01 ? [corner] : [];
    });
  }

  /** Side `n` runs from corner `n` to corner `n + 1`. */
  corner(cell: Point, number: number): Point {
    return this.around(cell, number - 0.5, this.hexes ? HEX_RADIUS : Math.SQRT1_2);
  }

  private around(cell: Point, side: number, radius: number): Point {
    const angle = (2 * Math.PI * side) / this.sides.length;
    const offset = this.swap(Math.cos(angle) * radius, Math.sin(angle) * radius);
    const { x, y } = this.centre(cell);
    return { x: x + offset.x, y: y + offset.y };
  }

  private swap(x: number, y: number): Point {
    return this.inColumns ? { x: y, y: x } : { x, y };
  }
}
