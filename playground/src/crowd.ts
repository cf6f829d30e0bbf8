// An AstarCrowd.

import type { Library, Pointer } from "./library.js";
import { CELL, CROWD_KINDS, type CrowdPlan, type Options } from "./queries.js";
import { type Point, type Rect, square } from "./state.js";

/** ASTAR_STATE_*. */
export const STATE = { idle: 1, walking: 2, arrived: 4, blocked: 5 } as const;

const POSE_WORDS = 8;

/** AstarPose as eight words: the place, the velocity, the position, the state and the detail. */
export class Poses {
  constructor(private readonly words: Int32Array) {}

  /** In columns and rows, where a unit was so much of a tick before the last one ended. */
  place(id: number, behind: number): Point {
    const { words } = this;
    const first = POSE_WORDS * id;
    return {
      x: (words[first] - behind * words[first + 2]) / CELL,
      y: (words[first + 1] - behind * words[first + 3]) / CELL,
    };
  }

  state(id: number): number {
    return this.words[POSE_WORDS * id + 6];
  }
}

export class Crowd {
  private readonly handle: Pointer;

  constructor(
    private readonly library: Library,
    grid: Pointer,
    private readonly plan: CrowdPlan,
  ) {
    this.handle = library.created(library.c.astar_crowd_new(grid, CROWD_KINDS.indexOf(plan.kind)));
  }

  add(id: number, { x, y }: Point): void {
    const { library, handle, plan } = this;
    library.call(() => library.c.astar_crowd_add(handle, id, library.unit(plan), x, y));
  }

  remove(id: number): void {
    this.library.check(this.library.c.astar_crowd_remove(this.handle, id));
  }

  send(ids: number[], goal: Point, options?: Options): void {
    const { library, handle } = this;
    library.call(() => {
      const goals = library.rect(square(goal, 1));
      const rules = options ? library.options(options) : 0;
      return library.c.astar_crowd_send(handle, library.words(ids), ids.length, goals, 1, rules);
    });
  }

  gather(ids: number[], { x, y }: Point): void {
    const { library, handle } = this;
    library.call(() => library.c.astar_crowd_gather(handle, library.words(ids), ids.length, x, y));
  }

  step(): void {
    this.library.check(this.library.c.astar_crowd_step(this.handle, 0));
  }

  /** A copy, which outlasts later changes. */
  poses(): Poses {
    const { library, handle } = this;
    return library.scoped(() => {
      const count = library.reserve(4);
      const poses = library.c.astar_crowd_poses(handle, count);
      return new Poses(library.wordsAt(poses, POSE_WORDS * library.wordsAt(count, 1)[0]).slice());
    });
  }

  isVacant(cells: Rect): boolean {
    const { library, handle } = this;
    return library.scoped(() => {
      const count = library.reserve(4);
      library.check(library.c.astar_crowd_within(handle, library.rect(cells), 0, 0, count));
      return library.wordsAt(count, 1)[0] === 0;
    });
  }

  free(): void {
    this.library.c.astar_crowd_free(this.handle);
  }
}
