// A whole C program that makes the calls behind what is on screen.

import { TERRAIN_ALPHABET, WALL_ALPHABET } from "./address.js";
import { constant, indented, options, paragraphs, struct, xy } from "./c.js";
import { crowdCalls, homeFunction } from "./crowd-listing.js";
import { Lattice } from "./lattice.js";
import { ASTAR_WALL, queriesFor, sidesOf } from "./queries.js";
import { cellOf, DEFAULTS, inForce, type Point, rowsOf, type State, TERRAIN } from "./state.js";

export function listing(state: State, homes: Point[]): string {
  const { layout, view, maxRange } = state.settings;
  const crowd = homes.length > 0;
  const size = `${state.width}, ${state.height}`;
  const create =
    layout === "squares"
      ? `astar_grid_new(${size})`
      : `astar_grid_new_hex(${size}, ${constant("hex", layout)})`;
  const main = paragraphs([
    [`AstarGrid *grid = ${create};`, "build_map(grid);"],
    mover(state),
    path(state),
    crowd ? crowdCalls(state, homes.length) : [],
    maxRange > 0 ? targets(state) : [],
    view === "flow" ? flow(state) : [],
    view === "range" ? range(state) : [],
    view === "towers" ? towers(state) : [],
    ["astar_grid_free(grid);", "return 0;"],
  ]);
  const map = paragraphs([walls(state), terrain(state), thinWalls(state), links(state)]);
  return paragraphs([
    [
      '#include "astar.h"',
      "#include <stdio.h>",
      ...(view === "towers" ? ["#include <string.h>"] : []),
    ],
    [
      "static void build_map(AstarGrid *grid);",
      ...(crowd ? ["static AstarPoint home(uint32_t n);"] : []),
    ],
    ["int main(void) {", ...indented(main), "}"],
    [
      "static void build_map(AstarGrid *grid) {",
      ...indented(map.length > 0 ? map : ["(void)grid; /* A new grid is all plain ground. */"]),
      "}",
    ],
    crowd ? homeFunction(homes) : [],
  ])
    .map((line) => `${line}\n`)
    .join("");
}

function mover(state: State): string[] {
  const { moves, size, sight } = inForce(state.settings);
  if (moves === DEFAULTS.moves && size === 1 && !sight) return [];
  return [
    ...(sight ? ["uint8_t opaque[256] = {0};", `opaque[${TERRAIN.forest}] = 1; /* forest */`] : []),
    ...struct("AstarMover", "mover", {
      moves: moves !== DEFAULTS.moves && constant("moves", moves),
      size: size > 1 && size,
      opaque: sight && "opaque",
    }),
    "astar_set_mover(grid, 0, &mover);",
  ];
}

function path(state: State): string[] {
  return [
    `AstarPoint start = {${xy(state.start)}};`,
    `AstarRect goal = {${xy(state.goal)}, 1, 1};`,
    ...options("options", queriesFor(state).path),
    "AstarPath *path = astar_path_new();",
    "AstarStatus status = astar_find_into(grid, start.x, start.y, &goal, 1, &options, path);",
    'printf("%s: cost %llu, %zu points\\n", astar_status_name(status),',
    "       (unsigned long long)astar_path_cost(path), astar_path_len(path));",
    "astar_path_free(path);",
  ];
}

function countAndFree(field: string, what: string): string[] {
  return [
    `size_t ${field}_count;`,
    `astar_field_cells(${field}, NULL, 0, &${field}_count);`,
    `printf("%zu ${what}\\n", ${field}_count);`,
    `astar_field_free(${field});`,
  ];
}

function targets(state: State): string[] {
  return [
    "/* The positions in range are those that reach the goal at no cost. */",
    ...options("no_cost", queriesFor(state).targets),
    "AstarField *targets;",
    "astar_field_to(grid, &goal, 1, &no_cost, &targets);",
    ...countAndFree("targets", "positions in range"),
  ];
}

function flow(state: State): string[] {
  return [
    "/* A flow field holds each position's cost and first step to the goal. */",
    ...options("to_goal", queriesFor(state).flow),
    "AstarField *flow;",
    "astar_field_to(grid, &goal, 1, &to_goal, &flow);",
    "/* Repair it after any edits, then sample as many positions as you like in one call. */",
    "AstarSample sample;",
    "astar_field_update(flow);",
    "astar_field_sample(flow, &start, 1, &sample);",
    'printf("from the start, step to %d, %d\\n", (int)sample.next.x, (int)sample.next.y);',
    ...countAndFree("flow", "cells reach the goal"),
  ];
}

function range(state: State): string[] {
  return [
    "/* A movement range is a field from the start, with a limit. */",
    ...options("one_turn", queriesFor(state).range),
    "AstarField *range;",
    "astar_field_from(grid, start.x, start.y, &one_turn, &range);",
    ...countAndFree("range", "cells in one move"),
  ];
}

function towers(state: State): string[] {
  const { width, height } = state;
  const { tower, sight } = inForce(state.settings);
  const tryOut = [
    "/* The mask knows no sight, which a tower may block: try it out. */",
    "astar_fill_blocked(grid, &site, 1);",
    "if (astar_check_route(grid, start.x, start.y, goal.x, goal.y, &in_sight) == ASTAR_OK) places++;",
    "astar_fill_blocked(grid, &site, 0);",
  ];
  return [
    "/* 1 wherever a tower would leave a way from the start to the goal. */",
    `static uint8_t mask[${width} * ${height}];`,
    ...options("rules", queriesFor(state).towers),
    `astar_placement_mask(grid, ${tower}, ${tower}, &start, 1, &goal, 1, &rules, mask, sizeof mask);`,
    ...(sight ? options("in_sight", queriesFor(state).flow) : []),
    "size_t places = 0;",
    `for (int i = 0; i < ${width} * ${height}; i++) {`,
    ...indented([
      "if (!mask[i]) continue;",
      `AstarRect site = {i % ${width}, i / ${width}, ${tower}, ${tower}};`,
      `uint8_t under[${tower} * ${tower}];`,
      "astar_read_blocked(grid, &site, under, sizeof under);",
      "if (memchr(under, 1, sizeof under)) continue; /* no tower on a wall */",
      ...(sight ? tryOut : ["places++;"]),
    ]),
    "}",
    'printf("%zu places for a tower\\n", places);',
  ];
}

function layer(state: State, name: string, rows: string[], call: string): string[] {
  return [
    `static const char *const ${name}[] = {`,
    ...indented(rows.map((row) => `"${row}",`)),
    "};",
    `for (int y = 0; y < ${state.height}; y++)`,
    `    for (int x = 0; x < ${state.width}; x++)`,
    `        ${call}`,
  ];
}

function walls(state: State): string[] {
  if (!state.blocked.includes(1)) return [];
  const rows = rowsOf(state, state.blocked, WALL_ALPHABET);
  return layer(state, "walls", rows, "astar_set_blocked(grid, x, y, walls[y][x] == '#');");
}

function terrain(state: State): string[] {
  if (state.terrain.every((weight) => weight === TERRAIN.ground)) return [];
  const rows = rowsOf(state, state.terrain, TERRAIN_ALPHABET);
  const call = "astar_set_terrain(grid, x, y, (uint8_t)(weights[y][x] - '0'));";
  return layer(state, "weights", rows, call);
}

function thinWalls(state: State): string[] {
  const { sides } = new Lattice(state);
  const lines: string[] = [];
  sidesOf(state).forEach((bits, i) => {
    if (bits === 0) return;
    const walled = sides.filter((side) => bits & (ASTAR_WALL << side));
    const value = walled.map((side) => `ASTAR_WALL << ${side}`).join(" | ");
    lines.push(`astar_set_sides(grid, ${xy(cellOf(state, i))}, ${value});`);
  });
  return lines;
}

function links(state: State): string[] {
  if (state.links.length === 0) return [];
  const rows = state.links.map(
    ({ from, to, cost }) => `{sizeof(AstarLink), 0, {${xy(from)}}, {${xy(to)}}, ${cost}, 0},`,
  );
  return [
    "static const AstarLink links[] = { /* size, movers, from, to, cost, reserved */",
    ...indented(rows),
    "};",
    `for (uint32_t id = 0; id < ${rows.length}; id++)`,
    "    astar_set_link(grid, id, &links[id]);",
  ];
}
