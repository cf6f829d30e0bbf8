// The C interface as WebAssembly: its exports, and its structs as they lie in 32-bit memory.

import {
  CELL,
  type CrowdPlan,
  FLAGS,
  type Options,
  TICKS_A_SECOND,
  UNIT_FLAGS,
} from "./queries.js";
import { CHOICES, type Link, type Point, type Rect, type Settings, TERRAIN } from "./state.js";

export type Pointer = number;

export const OK = 0;
export const PARTIAL = 1;
export const NO_PATH = 2;

type Call = (...values: number[]) => number;
type Name =
  | "version"
  | "last_error"
  | `grid_${"new" | "new_hex" | "free"}`
  | `set_${"blocked" | "terrain" | "sides" | "link" | "mover"}`
  | `write_${"blocked" | "terrain"}`
  | `hex_${"centre" | "at" | "neighbour"}`
  | "find_into"
  | `path_${"new" | "free" | "len" | "points" | "link"}`
  | `field_${"to" | "from" | "update" | "sample" | "cells" | "free"}`
  | "fill_blocked"
  | `check_${"placement" | "route" | "line"}`
  | "placement_mask"
  | `crowd_${"new" | "free" | "add" | "remove" | "send" | "gather" | "step" | "poses" | "within"}`;
type Exports = Record<`astar_${Name}`, Call> & {
  astar_path_cost: (path: Pointer) => bigint;
  memory: WebAssembly.Memory;
};

const PAGE_BYTES = 1 << 16;
/** Enough for a point and a sample for each cell of the largest map. */
const SCRATCH_PAGES = 32;

export class Library {
  private readonly scratchStart: Pointer;
  private scratchUsed = 0;

  private constructor(readonly c: Exports) {
    // The module exports no malloc. Its allocator uses only pages that it added itself, so pages
    // added here are ours.
    this.scratchStart = c.memory.grow(SCRATCH_PAGES) * PAGE_BYTES;
  }

  static async load(url: string): Promise<Library> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} could not be loaded (HTTP ${response.status}).`);
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return new Library(instance.exports as unknown as Exports);
  }

  get version(): string {
    const version = this.c.astar_version();
    return `${version >> 16}.${(version >> 8) & 255}.${version & 255}`;
  }

  /** Throws the library's own message for a status that is an error. */
  check(status: number): number {
    if (status < 0) throw this.lastError();
    return status;
  }

  created(handle: Pointer): Pointer {
    if (handle === 0) throw this.lastError();
    return handle;
  }

  /** Runs `work`, then releases the scratch memory that it took. */
  scoped<T>(work: () => T): T {
    const used = this.scratchUsed;
    try {
      return work();
    } finally {
      this.scratchUsed = used;
    }
  }

  /** Makes one call, with scratch memory for its arguments, and checks its status. */
  call(work: () => number): number {
    return this.check(this.scoped(work));
  }

  reserve(bytes: number): Pointer {
    const pointer = this.scratchStart + this.scratchUsed;
    this.scratchUsed += Math.ceil(bytes / 8) * 8;
    if (this.scratchUsed > SCRATCH_PAGES * PAGE_BYTES) throw new Error("Scratch memory is full.");
    return pointer;
  }

  /** A view, which the next call may invalidate by growing the memory. So is `wordsAt`. */
  bytesAt(pointer: Pointer, count?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, pointer, count);
  }

  wordsAt(pointer: Pointer, count: number): Int32Array {
    return new Int32Array(this.c.memory.buffer, pointer, count);
  }

  pointsAt(pointer: Pointer, count: number): Point[] {
    const words = this.wordsAt(pointer, 2 * count);
    return Array.from({ length: count }, (_, i) => ({ x: words[2 * i], y: words[2 * i + 1] }));
  }

  bytes(values: Uint8Array): Pointer {
    const pointer = this.reserve(values.length);
    this.bytesAt(pointer, values.length).set(values);
    return pointer;
  }

  words(values: ArrayLike<number>): Pointer {
    const pointer = this.reserve(4 * values.length);
    this.wordsAt(pointer, values.length).set(values);
    return pointer;
  }

  rect({ x, y, width, height }: Rect): Pointer {
    return this.words([x, y, width, height]);
  }

  link({ from, to, cost }: Link): Pointer {
    return this.struct([0, from.x, from.y, to.x, to.y, cost, 0]);
  }

  mover({ moves, size, sight }: Settings): Pointer {
    const table = new Uint8Array(256);
    table[TERRAIN.forest] = 1;
    const opaque = sight ? this.bytes(table) : 0;
    return this.struct([CHOICES.moves.indexOf(moves), size, 0, 0, 0, 0, opaque]);
  }

  unit({ cellsASecond, flags }: CrowdPlan): Pointer {
    const speed = Math.floor((cellsASecond * CELL) / TICKS_A_SECOND);
    return this.struct([0, speed, 0, 0, flags.reduce((bits, flag) => bits | UNIT_FLAGS[flag], 0)]);
  }

  /** The struct up to `avoid_count`. The library takes the rest as zero. */
  options({ flags, shape, maxCost, minRange, maxRange, metric }: Options): Pointer {
    return this.struct([
      0,
      flags.reduce((bits, flag) => bits | FLAGS[flag], 0),
      CHOICES.shape.indexOf(shape),
      ...[maxCost, 0],
      ...[minRange, maxRange, CHOICES.metric.indexOf(metric)],
      ...[0, 0, 0],
    ]);
  }

  /** Puts `struct_size` before the members. */
  private struct(members: number[]): Pointer {
    return this.words([4 * (members.length + 1), ...members]);
  }

  private lastError(): Error {
    const text = this.bytesAt(this.c.astar_last_error());
    return new Error(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
  }
}
