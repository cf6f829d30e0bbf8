// An AstarGrid that follows the state by the edits that a game would make, and its questions.

import { Crowd } from "./crowd.js";
import { Field } from "./field.js";
import { type Library, OK, type Pointer } from "./library.js";
import { type CrowdPlan, type Options, queriesFor, sidesOf } from "./queries.js";
import { CHOICES, inForce, type Link, type Point, type Rect, type State, square } from "./state.js";

export interface Route {
  status: number;
  cost: number;
  points: Point[];
  /** Whether the path arrives at each point by a link. */
  linked: boolean[];
}

type Layer = Uint8Array | Uint16Array;

export class Grid {
  private readonly handle: Pointer;
  private readonly path: Pointer;
  private readonly kind: string;
  /** What the library has been told. */
  private readonly told: { blocked: Layer; terrain: Layer; sides: Layer; links: Link[] };
  private flowField?: { field: Field; key: string; current: boolean };

  constructor(
    private readonly library: Library,
    private state: State,
  ) {
    const { c } = library;
    const { width, height, blocked, terrain } = state;
    const layout = CHOICES.layout.indexOf(state.settings.layout);
    this.kind = kindOf(state);
    this.handle = library.created(
      layout === 0 ? c.astar_grid_new(width, height) : c.astar_grid_new_hex(width, height, layout),
    );
    this.path = library.created(c.astar_path_new());
    library.call(() =>
      c.astar_write_blocked(this.handle, 0, library.bytes(blocked), blocked.length),
    );
    library.call(() =>
      c.astar_write_terrain(this.handle, 0, library.bytes(terrain), terrain.length),
    );
    const sides = new Uint16Array(blocked.length);
    this.told = { blocked: blocked.slice(), terrain: terrain.slice(), sides, links: [] };
    this.follow(state);
  }

  /** Whether edits can turn this grid into that state. */
  canFollow(state: State): boolean {
    return kindOf(state) === this.kind;
  }

  follow(state: State): void {
    const { library, handle, told } = this;
    const { c } = library;
    const edit = (old: Layer, cells: Layer, set: typeof c.astar_set_blocked) => {
      for (let i = 0; i < cells.length; i++) {
        if (old[i] === cells[i]) continue;
        library.check(set(handle, i % state.width, Math.floor(i / state.width), cells[i]));
        old[i] = cells[i];
      }
    };
    this.state = state;
    if (this.flowField) this.flowField.current = false;
    edit(told.blocked, state.blocked, c.astar_set_blocked);
    edit(told.terrain, state.terrain, c.astar_set_terrain);
    edit(told.sides, sidesOf(state), c.astar_set_sides);
    for (let id = 0; id < Math.max(told.links.length, state.links.length); id++) {
      const link = state.links.at(id);
      library.call(() => c.astar_set_link(handle, id, link ? library.link(link) : 0));
    }
    told.links = [...state.links];
    library.call(() => c.astar_set_mover(handle, 0, library.mover(inForce(state.settings))));
  }

  /** Finds the path, and again for as long as `again` says so. */
  find(again = (): boolean => false): Route {
    const { library, handle, path, state } = this;
    const { c } = library;
    const status = library.call(() => {
      const goal = library.rect(square(state.goal, 1));
      const options = library.options(queriesFor(state).path);
      let answer: number;
      do answer = c.astar_find_into(handle, state.start.x, state.start.y, goal, 1, options, path);
      while (again());
      return answer;
    });
    const points = library.pointsAt(c.astar_path_points(path), c.astar_path_len(path));
    // ASTAR_NO_LINK reads as -1.
    const linked = points.map((_, i) => c.astar_path_link(path, i) >= 0);
    return { status, cost: Number(c.astar_path_cost(path)), points, linked };
  }

  /** The field to the goal, which the grid owns. An edit repairs it, and a new goal replaces it. */
  flow(): Field {
    if (this.flowField?.current) return this.flowField.field;
    const options = queriesFor(this.state).flow;
    const key = JSON.stringify([this.state.goal, options]);
    if (this.flowField?.key === key) {
      this.flowField.field.update();
      this.flowField.current = true;
    } else {
      const field = Field.to(this.library, this.handle, this.state.goal, options);
      this.flowField?.field.free();
      this.flowField = { field, key, current: true };
    }
    return this.flowField.field;
  }

  /** The start's movement range. The caller frees it. */
  range(): Field {
    return Field.from(this.library, this.handle, this.state.start, queriesFor(this.state).range);
  }

  /** All that the start reaches. The caller frees it. */
  reach(): Field {
    return Field.from(this.library, this.handle, this.state.start, queriesFor(this.state).plain);
  }

  /** The positions that meet the goal. The caller frees it. */
  targets(): Field {
    return Field.to(this.library, this.handle, this.state.goal, queriesFor(this.state).targets);
  }

  /** 1 for each first cell of a tower that leaves a way from the start to `goal`. */
  placementMask(goal: Point, options: Options): Uint8Array {
    const { library, handle } = this;
    const { tower } = this.state.settings;
    const count = this.state.blocked.length;
    return library.scoped(() => {
      const mask = library.reserve(count);
      library.check(
        library.c.astar_placement_mask(
          handle,
          tower,
          tower,
          ...this.trip(goal, options),
          mask,
          count,
        ),
      );
      return library.bytesAt(mask, count).slice();
    });
  }

  allowsPlacement(building: Rect): boolean {
    const { library, handle, state } = this;
    const status = library.call(() =>
      library.c.astar_check_placement(
        handle,
        library.rect(building),
        ...this.trip(state.goal, queriesFor(state).towers),
        0,
      ),
    );
    return status === OK;
  }

  /** Builds on free cells, asks whether the goal can still be met, and clears them again. */
  hasRouteWith(building: Rect): boolean {
    const { library, handle } = this;
    const { start, goal } = this.state;
    const fill = (blocked: number) =>
      library.call(() => library.c.astar_fill_blocked(handle, library.rect(building), blocked));
    fill(1);
    const status = library.call(() => {
      const options = library.options(queriesFor(this.state).flow);
      return library.c.astar_check_route(handle, start.x, start.y, goal.x, goal.y, options);
    });
    fill(0);
    if (this.flowField) this.flowField.current = false;
    return status === OK;
  }

  isWalkable({ x, y }: Point): boolean {
    return (
      this.library.call(() => this.library.c.astar_check_line(this.handle, x, y, x, y, 0)) === OK
    );
  }

  /** The caller frees it. */
  newCrowd(plan: CrowdPlan): Crowd {
    return new Crowd(this.library, this.handle, plan);
  }

  free(): void {
    this.flowField?.field.free();
    this.library.c.astar_path_free(this.path);
    this.library.c.astar_grid_free(this.handle);
  }

  /** The starts, the goals and the options of a question about placement. */
  private trip(goal: Point, options: Options): number[] {
    const { library, state } = this;
    const starts = library.words([state.start.x, state.start.y]);
    const goals = library.rect(square(goal, 1));
    return [starts, 1, goals, 1, library.options(options)];
  }
}

function kindOf({ width, height, settings }: State): string {
  return `${width} ${height} ${settings.layout}`;
}
