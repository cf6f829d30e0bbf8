// What each tool does to the map. The pointer and the keyboard both work through this.

import { Fence } from "./fence.js";
import type { History } from "./history.js";
import { distance, Lattice, lerp } from "./lattice.js";
import {
  cellsIn,
  clampToMap,
  contains,
  indexOf,
  inForce,
  MAX_LINKS,
  MAX_SIDE,
  type Marker,
  markerSize,
  overlap,
  type Point,
  type Rect,
  type State,
  same,
  square,
  TERRAIN,
  type ThinWall,
} from "./state.js";
import type { Tool, Toolbox } from "./toolbox.js";
import { hasRoom } from "./towers.js";

export interface Surroundings {
  toolbox(): Toolbox;
  leavesAWay(tower: Rect): boolean;
  refuse(reason: string): void;
  select(box: Rect): void;
  /** Sends the selected units to the goal. */
  command(): void;
  /** How far a click may slip, in cells. */
  slop(): number;
}

/** What a gesture does at each spot that it passes, and where it ends. */
interface Stroke {
  pass?(spot: Point): void;
  end?(spot: Point): void;
}

const STROKE_SPACING = 0.2;

export class Editor {
  /** Where the pointer or the keyboard's cursor is. */
  cursor?: Point;
  /** The first end of a link or a thin wall that is being made. */
  anchor?: Point;
  /** The selection that is being dragged out, in the plane. */
  box?: Rect;
  private gesture?: { stroke: Stroke; last: Point };

  constructor(
    private readonly history: History,
    private readonly surroundings: Surroundings,
  ) {}

  get state(): State {
    return this.history.state;
  }

  get lattice(): Lattice {
    return new Lattice(this.state);
  }

  get tool(): Tool {
    return this.surroundings.toolbox().tool;
  }

  /** Whether the tool joins two cells, where the others paint. */
  get joins(): boolean {
    return this.tool === "link" || this.tool === "thin-wall";
  }

  /** The cells that the tool would cover at a spot. */
  footprint(spot: Point): Rect {
    if (this.tool === "link") {
      const { size } = inForce(this.state.settings);
      return square(this.positionAt(spot, size), size);
    }
    const { brush } = this.surroundings.toolbox();
    const side =
      this.joins || this.tool === "command"
        ? 1
        : this.buildsTowers
          ? this.state.settings.tower
          : brush;
    const { x, y } = this.lattice.cellAt(spot);
    // The placement mask names a tower by its first cell, and a brush is held in its middle.
    const back = this.buildsTowers ? 0 : Math.floor((side - 1) / 2);
    const area = square({ x: x - back, y: y - back }, side);
    return (this.buildsTowers && this.towerOn(square({ x, y }, 1))) || area;
  }

  /** The marker whose footprint, or whose disc of this radius, covers a spot. */
  markerAt(spot: Point, radius: number): Marker | undefined {
    const gap = (marker: Marker) =>
      distance(spot, this.lattice.centre(this.state[marker], markerSize(this.state, marker)));
    const marker = gap("start") < gap("goal") ? "start" : "goal";
    return gap(marker) <= Math.max(radius, markerSize(this.state, marker) / 2) ? marker : undefined;
  }

  /** Starts a gesture: dragging the marker, if one is given, or else using the tool. */
  press(spot: Point, marker?: Marker): void {
    const stroke = marker ? this.dragging(marker, spot) : this.strokeFrom(spot);
    this.gesture = { stroke, last: spot };
    this.drag(spot);
  }

  drag(spot: Point): void {
    if (!this.gesture) return;
    const { stroke, last } = this.gesture;
    const steps = Math.max(1, Math.ceil(distance(last, spot) / STROKE_SPACING));
    this.gesture.last = spot;
    this.history.edit(() => {
      for (let step = 1; step <= steps; step++) stroke.pass?.(lerp(last, spot, step / steps));
    });
  }

  release(): void {
    const { gesture } = this;
    if (!gesture) return;
    this.gesture = undefined;
    this.history.edit(() => gesture.stroke.end?.(gesture.last));
    this.history.commit();
  }

  /** Keeps what the stroke under way has painted, and drops what is half made. */
  finish(): void {
    this.anchor = this.box = undefined;
    if (!this.gesture) return;
    this.gesture = undefined;
    this.history.commit();
  }

  cancel(): void {
    this.gesture = this.anchor = this.box = undefined;
    this.history.revert();
  }

  put(marker: Marker, spot: Point): void {
    this.history.edit((state) => {
      state[marker] = this.positionAt(spot, markerSize(state, marker));
    });
    this.history.commit();
  }

  /** Sends the selected units to a spot, whatever the tool. */
  send(spot: Point): void {
    this.put("goal", spot);
    this.surroundings.command();
  }

  /** Names one of the two ends of a link or a thin wall. The second one makes or removes it. */
  pick(spot: Point): void {
    const { x, y } = this.footprint(spot);
    const from = this.anchor;
    const to = { x, y };
    this.anchor = from ? undefined : to;
    this.history.edit((state) => {
      if (!from || same(from, to)) return;
      if (this.tool === "link") this.toggleLink(from, to);
      else if (this.lattice.sideTowards(from, to) !== undefined) {
        state.thinWalls = toggled(state.thinWalls, [{ from, to }]);
      } else this.surroundings.refuse("A thin wall stands between two neighbouring cells.");
    });
    this.history.commit();
  }

  private get buildsTowers(): boolean {
    return this.tool === "wall" && this.state.settings.view === "towers";
  }

  /** The position on the map whose footprint is centred nearest to a spot. */
  private positionAt(spot: Point, size: number): Point {
    return clampToMap(this.state, this.lattice.cellAt(spot, size), size);
  }

  private dragging(marker: Marker, grip: Point): Stroke {
    const size = markerSize(this.state, marker);
    const centre = this.lattice.centre(this.state[marker], size);
    return {
      pass: ({ x, y }) => {
        const spot = { x: x + centre.x - grip.x, y: y + centre.y - grip.y };
        this.state[marker] = this.positionAt(spot, size);
      },
      end: () => {
        if (marker === "goal" && this.tool === "command") this.surroundings.command();
      },
    };
  }

  private strokeFrom(spot: Point): Stroke {
    const { tool, state } = this;
    const cell = this.lattice.cellAt(spot);
    const onWall = contains(state, cell) && state.blocked[indexOf(state, cell)] === 1;
    switch (tool) {
      case "command":
        return this.commanding(spot);
      case "link":
        return this.linking(spot);
      case "thin-wall":
        return this.fencing(spot);
      case "erase":
        return this.painting((area) => this.erase(area));
      case "wall":
        if (!this.buildsTowers) return this.painting((area) => this.fill(area, onWall ? 0 : 1));
        return onWall ? this.selling(cell) : this.building();
      default:
        return this.painting((area) => this.fill(area, 0, TERRAIN[tool]));
    }
  }

  /** A drag selects units, and a click moves the goal and sends them there. */
  private commanding(first: Point): Stroke {
    const { surroundings, state } = this;
    return {
      pass: (spot) => {
        if (!this.box && distance(first, spot) < surroundings.slop()) return;
        this.box = {
          x: Math.min(first.x, spot.x),
          y: Math.min(first.y, spot.y),
          width: Math.abs(first.x - spot.x),
          height: Math.abs(first.y - spot.y),
        };
      },
      end: () => {
        if (this.box) surroundings.select(this.box);
        else {
          state.goal = this.positionAt(first, markerSize(state, "goal"));
          surroundings.command();
        }
        this.box = undefined;
      },
    };
  }

  private painting(paint: (area: Rect) => void): Stroke {
    let last: Rect | undefined;
    return {
      pass: (spot) => {
        const area = this.footprint(spot);
        if (!last || !same(last, area)) paint(area);
        last = area;
      },
    };
  }

  private building(): Stroke {
    const { state, surroundings } = this;
    let built = false;
    return this.painting((tower) => {
      if (!hasRoom(state, tower)) {
        // A row of towers passes over its own.
        if (!built) surroundings.refuse("Not there: a tower needs all its cells free.");
      } else if (surroundings.leavesAWay(tower)) {
        if (!built) surroundings.refuse("");
        built = true;
        this.fill(tower, 1);
        state.towers.push(tower);
      } else surroundings.refuse("Not there: a tower must leave a way from the start to the goal.");
    });
  }

  private selling(first: Point): Stroke {
    if (!this.towerOn(square(first, 1))) {
      this.surroundings.refuse("That is a wall, and no tower to sell. Erase removes it.");
      return {};
    }
    return {
      pass: (spot) => {
        const tower = this.towerOn(square(this.lattice.cellAt(spot), 1));
        if (tower) this.fill(tower, 0);
      },
    };
  }

  private towerOn(area: Rect): Rect | undefined {
    return this.state.towers.find((tower) => overlap(tower, area));
  }

  /** A drag makes a link, and so do two clicks. */
  private linking(spot: Point): Stroke {
    const { x, y } = this.footprint(spot);
    const second = this.anchor !== undefined;
    this.anchor ??= { x, y };
    return {
      end: (last) => {
        if (second || !same(this.footprint(last), { x, y })) this.pick(last);
      },
    };
  }

  /** A click takes the nearest side. */
  private fencing(first: Point): Stroke {
    const { lattice, state } = this;
    const before = state.thinWalls;
    const fence = new Fence(lattice, first);
    let dragged = false;
    const lay = (sides: ThinWall[]) => {
      const onMap = sides.filter(({ from, to }) => contains(state, from) && contains(state, to));
      state.thinWalls = toggled(before, onMap);
    };
    return {
      pass: (spot) => {
        if (!fence.follow(spot)) return;
        dragged = true;
        lay(fence.sides());
      },
      end: (last) =>
        lay(
          dragged ? [...fence.sides(), ...fence.ends()] : [lattice.sideAt(lerp(first, last, 0.5))],
        ),
    };
  }

  private fill(area: Rect, blocked: number, terrain?: number): void {
    const { state } = this;
    for (const cell of cellsIn(state, area)) {
      state.blocked[indexOf(state, cell)] = blocked;
      if (terrain !== undefined) state.terrain[indexOf(state, cell)] = terrain;
    }
    // What is left of a tower is a plain wall.
    if (!blocked) state.towers = state.towers.filter((tower) => !overlap(tower, area));
  }

  private erase(area: Rect): void {
    const { state, lattice } = this;
    const { size } = inForce(state.settings);
    const centres = cellsIn(state, area).map((cell) => lattice.centre(cell));
    // A link is drawn from the centre of a footprint, which may be the corner of four cells.
    const touched = (end: Point) =>
      centres.some((centre) => distance(centre, lattice.centre(end, size)) < 0.75);
    const covered = (cell: Point) => overlap(area, square(cell, 1));
    this.fill(area, 0, TERRAIN.ground);
    state.thinWalls = state.thinWalls.filter(({ from, to }) => !covered(from) && !covered(to));
    state.links = state.links.filter(({ from, to }) => !touched(from) && !touched(to));
  }

  private toggleLink(from: Point, to: Point): void {
    const { links } = this.state;
    const index = links.findIndex((link) => same(link.from, from) && same(link.to, to));
    if (index >= 0) links.splice(index, 1);
    else if (links.length < MAX_LINKS) {
      links.push({ from, to, cost: this.surroundings.toolbox().linkCost });
    } else this.surroundings.refuse(`A map in the playground has at most ${MAX_LINKS} links.`);
  }
}

/** Removes the sides if the first of them has a wall, and else builds on them all. */
function toggled(walls: ThinWall[], sides: ThinWall[]): ThinWall[] {
  if (sides.length === 0) return walls;
  const keyOf = ({ from, to }: ThinWall) => {
    const a = from.y * MAX_SIDE + from.x;
    const b = to.y * MAX_SIDE + to.x;
    return Math.min(a, b) * MAX_SIDE ** 2 + Math.max(a, b);
  };
  const taken = new Map(sides.map((side) => [keyOf(side), side]));
  const others = walls.filter((wall) => !taken.has(keyOf(wall)));
  const removes = walls.some((wall) => keyOf(wall) === keyOf(sides[0]));
  return removes ? others : [...others, ...taken.values()];
}
