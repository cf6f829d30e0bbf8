// Pieces of C, as lists of lines.

import type { Options } from "./queries.js";
import { DEFAULTS, type Point } from "./state.js";

export function paragraphs(blocks: string[][]): string[] {
  return blocks.flatMap((block) => (block.length > 0 ? ["", ...block] : [])).slice(1);
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => line && `    ${line}`);
}

export function constant(...words: string[]): string {
  return ["astar", ...words].join("_").replaceAll("-", "_").toUpperCase();
}

export function xy({ x, y }: Point): string {
  return `${x}, ${y}`;
}

/** Declares a struct, and sets those members that have a value. */
export function struct(
  type: string,
  name: string,
  members: Record<string, string | number | false>,
) {
  const set = Object.entries({ struct_size: `sizeof ${name}`, ...members });
  return [
    `${type} ${name} = {0};`,
    ...set.filter(([, value]) => value).map(([member, value]) => `${name}.${member} = ${value};`),
  ];
}

export function options(name: string, query: Options): string[] {
  return struct("AstarOptions", name, {
    flags: query.flags.map((flag) => constant(flag)).join(" | "),
    shape: query.shape !== DEFAULTS.shape && constant("shape", query.shape),
    max_cost: query.maxCost,
    min_range: query.minRange,
    max_range: query.maxRange,
    metric: query.metric !== DEFAULTS.metric && constant("metric", query.metric),
  });
}
