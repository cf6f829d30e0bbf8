// The rules of units.ts in C, for the first seconds of a crowd that nobody disturbs.

import { constant, indented, options, struct, xy } from "./c.js";
import { crowdPlan, queriesFor, rallyCell, TICKS_A_SECOND } from "./queries.js";
import { inForce, type Point, type State } from "./state.js";

const TICKS = 150;
const HOMES_A_LINE = 8;
const SEND_TO_GOAL = "astar_crowd_send(crowd, &id, 1, &goal, 1, &orders);";

export function crowdCalls(state: State, count: number): string[] {
  const { kind, flags, cellsASecond } = crowdPlan(state);
  const { before, eachTick } = JOBS[state.settings.job](state);
  return [
    `enum { UNITS = ${count} };`,
    `AstarCrowd *crowd = astar_crowd_new(grid, ${constant("crowd", kind)});`,
    ...struct("AstarUnit", "unit", {
      speed: `${cellsASecond} * ASTAR_CELL / ${TICKS_A_SECOND}`,
      flags: flags.map((flag) => constant("unit", flag)).join(" | "),
    }),
    "for (uint32_t id = 0; id < UNITS; id++)",
    "    astar_crowd_add(crowd, id, &unit, home(id).x, home(id).y);",
    ...before,
    `for (int tick = 0; tick < ${TICKS}; tick++) {`,
    ...indented([
      ...eachTick,
      "/* Edit the grid as you like, step, and draw astar_crowd_poses. */",
      "astar_crowd_step(crowd, 0);",
    ]),
    "}",
    `printf("after ${TICKS} ticks, the crowd's hash is %016llx\\n",`,
    "       (unsigned long long)astar_crowd_hash(crowd));",
    "astar_crowd_free(crowd);",
  ];
}

export function homeFunction(homes: Point[]): string[] {
  const lines = Array.from({ length: Math.ceil(homes.length / HOMES_A_LINE) }, (_, line) =>
    homes
      .slice(line * HOMES_A_LINE, (line + 1) * HOMES_A_LINE)
      .map((home) => `{${xy(home)}},`)
      .join(" "),
  );
  return [
    "static AstarPoint home(uint32_t n) {",
    ...indented([
      "static const AstarPoint homes[] = {",
      ...indented(lines),
      "};",
      `return homes[n % ${homes.length}];`,
    ]),
    "}",
  ];
}

function forEachWithoutWork(lines: string[]): string[] {
  return [
    "for (uint32_t id = 0; id < UNITS; id++) {",
    ...indented([
      "size_t count;",
      "uint32_t state = astar_crowd_poses(crowd, &count)[id].state;",
      "if (state != ASTAR_STATE_IDLE && state != ASTAR_STATE_ARRIVED) continue;",
      ...lines,
    ]),
    "}",
  ];
}

const JOBS = {
  army: (state: State) => ({
    before: [
      "/* A click sends the selected units, which here are all. */",
      "static uint32_t selected[UNITS];",
      "for (uint32_t id = 0; id < UNITS; id++) selected[id] = id;",
      `astar_crowd_gather(crowd, selected, UNITS, ${xy(rallyCell(state))});`,
    ],
    eachTick: [],
  }),
  stream: (state: State) => {
    const { size } = inForce(state.settings);
    return {
      before: [...options("orders", queriesFor(state).crowd), "uint32_t births = 0;"],
      eachTick: forEachWithoutWork([
        "if (state == ASTAR_STATE_ARRIVED) { /* It is born again, where there is room. */",
        ...indented([
          "AstarPoint at = home(births++);",
          `AstarRect cells = {at.x, at.y, ${size}, ${size}};`,
          "astar_crowd_within(crowd, &cells, NULL, 0, &count);",
          "if (count > 0) continue;",
          "astar_crowd_remove(crowd, id);",
          "astar_crowd_add(crowd, id, &unit, at.x, at.y);",
        ]),
        "}",
        SEND_TO_GOAL,
      ]),
    };
  },
  haul: (state: State) => ({
    before: [
      ...options("orders", queriesFor(state).crowd),
      "static uint32_t legs[UNITS];",
      "for (uint32_t id = 0; id < UNITS; id++) legs[id] = id;",
    ],
    eachTick: forEachWithoutWork([
      "/* To the goal and to a shelf, by turns. */",
      "AstarPoint at = home(id + ++legs[id]);",
      "AstarRect shelf = {at.x, at.y, 1, 1};",
      `if (legs[id] % 2 == 1) ${SEND_TO_GOAL}`,
      "else astar_crowd_send(crowd, &id, 1, &shelf, 1, NULL);",
    ]),
  }),
};
