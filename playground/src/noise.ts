// Numbers that look random, and are the same every time.

import type { Point } from "./state.js";

/** A number from 0 to 1 that depends on its arguments alone. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Three octaves of value noise, from 0 to 1, with features about `scale` cells wide. */
export function noise({ x, y }: Point, scale: number, seed: number): number {
  const mix = (a: number, b: number, t: number) => a + (b - a) * t * t * (3 - 2 * t);
  const octave = (period: number) => {
    const [column, row] = [Math.floor(x / period), Math.floor(y / period)];
    const along = (line: number) =>
      mix(hash(column, line, seed), hash(column + 1, line, seed), x / period - column);
    return mix(along(row), along(row + 1), y / period - row);
  };
  return (4 * octave(scale) + 2 * octave(scale / 2) + octave(scale / 4)) / 7;
}
