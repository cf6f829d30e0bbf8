// The page's small game: where units are born, and which orders they get. The library moves them.
// crowd-listing.ts writes the same rules in C.

import { type Crowd, type Poses, STATE } from "./crowd.js";
import type { Grid } from "./grid.js";
import { homesOf } from "./homes.js";
import { Lattice } from "./lattice.js";
import { crowdPlan, queriesFor, rallyCell, TICKS_A_SECOND } from "./queries.js";
import { inForce, type Point, type Rect, type State, square } from "./state.js";

/** After a longer pause, as in a hidden tab, units go on from where they were. */
const MOST_TICKS_A_FRAME = 3;

export type Look = "plain" | "selected" | "loaded" | "blocked";

export class Units {
  /** Their ids are all those below this. */
  count = 0;
  selected = new Set<number>();
  private readonly crowd: Crowd;
  private readonly key: string;
  private poses: Poses;
  private homes: Point[] = [];
  /** The goal and the options of the last order to it. */
  private order = "";
  /** How many orders each hauler has had, counted from its id so that half begin loaded. */
  private readonly legs: number[] = [];
  /** Where each empty hauler is going. */
  private readonly shelves = new Map<number, Point>();
  private births = 0;
  /** How much of the next tick has passed. */
  private fraction = 0;

  constructor(
    private readonly grid: Grid,
    private state: State,
  ) {
    this.key = keyOf(state);
    this.crowd = grid.newCrowd(crowdPlan(state));
    this.poses = this.crowd.poses();
    this.follow(state);
  }

  /** Whether these units can go on in that state. */
  canFollow(state: State): boolean {
    return keyOf(state) === this.key;
  }

  /** Catches up with the edits, which the grid must already have. */
  follow(state: State): void {
    const { crowd, grid } = this;
    const { job, units } = state.settings;
    this.state = state;
    const known = this.count;
    if (job !== "army" || known < units) this.homes = homesOf(grid, state);
    for (const home of this.homes) {
      if (this.count >= this.homes.length) break;
      if (known > 0 && !this.isVacant(home)) continue;
      this.legs.push(this.count);
      crowd.add(this.count++, home);
    }

    const order = JSON.stringify([state.goal, job === "army" || queriesFor(state).crowd]);
    const moved = order !== this.order;
    this.order = order;
    if (job === "army") {
      if (moved) this.command();
      else crowd.gather(this.ids().slice(known), rallyCell(state));
    } else if (moved) {
      this.sendToGoal(this.ids().filter((id) => id < known && !this.shelves.has(id)));
    }
    for (const [id, shelf] of this.shelves) {
      if (!grid.isWalkable(shelf)) this.sendToShelf(id);
    }
    this.poses = crowd.poses();
  }

  /** Sends the selected units of an army to the goal, or all of them if none is selected. */
  command(): void {
    const ids = this.selected.size > 0 ? [...this.selected] : this.ids();
    this.crowd.gather(ids, rallyCell(this.state));
    this.poses = this.crowd.poses();
  }

  /** Selects the units that are drawn inside a box in the plane. */
  select({ x, y, width, height }: Rect): void {
    const lattice = new Lattice(this.state);
    const inside = (spot: Point) =>
      spot.x >= x && spot.y >= y && spot.x <= x + width && spot.y <= y + height;
    this.selected = new Set(this.ids().filter((id) => inside(this.spotOf(id, lattice))));
  }

  /** Runs the ticks that are due, and gives the milliseconds that each took. */
  advance(seconds: number): number[] {
    const times: number[] = [];
    this.fraction += Math.min(seconds * TICKS_A_SECOND, MOST_TICKS_A_FRAME);
    for (; this.fraction >= 1; this.fraction--) {
      this.giveOrders();
      const began = performance.now();
      this.crowd.step();
      times.push(performance.now() - began);
      this.poses = this.crowd.poses();
    }
    return times;
  }

  /** How many units are in each ASTAR_STATE_*. */
  inState(state: number): number {
    return this.ids().filter((id) => this.poses.state(id) === state).length;
  }

  /** Where the units of each look are in the plane. */
  spots(): Record<Look, Point[]> {
    const lattice = new Lattice(this.state);
    const spots: Record<Look, Point[]> = { plain: [], selected: [], loaded: [], blocked: [] };
    for (const id of this.ids()) spots[this.lookOf(id)].push(this.spotOf(id, lattice));
    return spots;
  }

  free(): void {
    this.crowd.free();
  }

  private ids(): number[] {
    return Array.from({ length: this.count }, (_, id) => id);
  }

  private spotOf(id: number, lattice: Lattice): Point {
    return lattice.spotOf(this.poses.place(id, 1 - this.fraction));
  }

  private lookOf(id: number): Look {
    if (this.poses.state(id) === STATE.blocked) return "blocked";
    if (this.selected.has(id)) return "selected";
    return this.state.settings.job === "haul" && this.legs[id] % 2 === 1 ? "loaded" : "plain";
  }

  private isVacant(home: Point): boolean {
    return this.crowd.isVacant(square(home, inForce(this.state.settings).size));
  }

  private giveOrders(): void {
    const { job } = this.state.settings;
    if (job === "army") return;
    for (const id of this.ids()) {
      const state = this.poses.state(id);
      if (state !== STATE.idle && state !== STATE.arrived) continue;
      if (job === "haul") {
        if (++this.legs[id] % 2 === 1) this.sendToGoal([id]);
        else this.sendToShelf(id);
      } else if (state === STATE.idle || this.bearAgain(id)) this.sendToGoal([id]);
    }
  }

  /** Tries the next home. Where somebody is on it, the unit waits for a tick. */
  private bearAgain(id: number): boolean {
    const home = this.homes.at(this.births++ % this.homes.length);
    if (!home || !this.isVacant(home)) return false;
    this.crowd.remove(id);
    this.crowd.add(id, home);
    return true;
  }

  private sendToGoal(ids: number[]): void {
    for (const id of ids) this.shelves.delete(id);
    this.crowd.send(ids, this.state.goal, queriesFor(this.state).crowd);
  }

  private sendToShelf(id: number): void {
    const shelf = this.homes.at((id + this.legs[id]) % this.homes.length) ?? this.state.start;
    this.shelves.set(id, shelf);
    this.crowd.send([id], shelf);
  }
}

/** What sets the units out anew when it changes. An army forms up round its start. */
function keyOf(state: State): string {
  const { units, spawn, job, size } = inForce(state.settings);
  const camp = job === "army" && spawn === "start" && state.start;
  return JSON.stringify([units, spawn, job, size, camp, crowdPlan(state), state.scene]);
}
