// The state as the part of an address after "#". docs/playground.md gives the format. People keep
// these addresses, so every later playground must read version 1.

import {
  CHOICES,
  cellsIn,
  DEFAULTS,
  emptyState,
  indexOf,
  MAX_LINK_COST,
  MAX_LINKS,
  MAX_SIDE,
  type Point,
  RANGES,
  rowsOf,
  type Settings,
  type State,
  SWITCHES,
  square,
  TERRAIN,
} from "./state.js";

const VERSION = "1";
const MAX_CHARACTERS = 65_536;
const MAX_UNPACKED_BYTES = 1 << 20;
const TOO_LARGE = "more than the 65,536 characters, or 1 MiB unpacked, that an address may hold";

export const WALL_ALPHABET = ".#";
export const TERRAIN_ALPHABET = "012345678";

/** Its message is a sentence for the user. */
export class AddressError extends Error {}

/** A state that was read, with a sentence on what had to be left out, or "". */
export interface Read {
  state: State;
  remark: string;
}

export function toJson(state: State): object {
  return {
    width: state.width,
    height: state.height,
    start: [state.start.x, state.start.y],
    goal: [state.goal.x, state.goal.y],
    settings: state.settings,
    walls: rowsOf(state, state.blocked, WALL_ALPHABET),
    terrain: rowsOf(state, state.terrain, TERRAIN_ALPHABET),
    thinWalls: state.thinWalls.map(({ from, to }) => [from.x, from.y, to.x, to.y]),
    links: state.links.map(({ from, to, cost }) => [from.x, from.y, to.x, to.y, cost]),
    towers:
      state.towers.length > 0 ? state.towers.map(({ x, y, width }) => [x, y, width]) : undefined,
    scene: state.scene,
  };
}

export async function encode(state: State): Promise<string> {
  const json = JSON.stringify(toJson(state));
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (text.length > MAX_CHARACTERS || json.length > MAX_UNPACKED_BYTES) {
    throw new AddressError(`This map takes ${TOO_LARGE}. Share its C calls, or undo.`);
  }
  return text;
}

export async function decode(text: string): Promise<Read> {
  if (text.length > MAX_CHARACTERS) throw new AddressError(`This address has ${TOO_LARGE}.`);
  const [, version, body] = /^v(\d{1,9})\.(.*)$/.exec(text) ?? damaged('it must start with "#v1."');
  if (version !== VERSION) {
    throw new AddressError(
      `This address has format version ${version}, and this playground reads version ${VERSION}.`,
    );
  }
  return fromJson(await unpack(body));
}

function damaged(cause: string): never {
  throw new AddressError(`This address is damaged: ${cause}.`);
}

async function unpack(body: string): Promise<unknown> {
  let total = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      total += chunk.length;
      if (total > MAX_UNPACKED_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(json).json();
  } catch {
    if (total > MAX_UNPACKED_BYTES) throw new AddressError(`This address has ${TOO_LARGE}.`);
    return damaged("it was cut short or changed. Copy the whole of it again");
  }
}

export function fromJson(json: unknown): Read {
  const stored = record(json, "the map");
  const state = emptyState(
    integer(stored.width, "the width", 1, MAX_SIDE),
    integer(stored.height, "the height", 1, MAX_SIDE),
    parseSettings(record(stored.settings ?? {}, "the settings")),
  );
  const point = ([x, y]: unknown[], what: string): Point => ({
    x: integer(x, `the x of ${what}`, 0, state.width - 1),
    y: integer(y, `the y of ${what}`, 0, state.height - 1),
  });
  const ends = (numbers: unknown[], what: string) => {
    const [from, to] = [point(numbers, what), point(numbers.slice(2), what)];
    if (from.x === to.x && from.y === to.y) damaged(`${what} must join two different cells`);
    return { from, to };
  };

  state.start = point(list(stored.start, "the start"), "the start");
  state.goal = point(list(stored.goal, "the goal"), "the goal");
  state.thinWalls = list(stored.thinWalls ?? [], "the thin walls").map((wall) =>
    ends(list(wall, "a thin wall"), "a thin wall"),
  );
  state.links = list(stored.links ?? [], "the links").map((link) => {
    const numbers = list(link, "a link");
    const cost = integer(numbers[4], "a link's cost", 1, MAX_LINK_COST);
    return { ...ends(numbers, "a link"), cost };
  });
  integer(state.links.length, "the number of links", 0, MAX_LINKS);

  const layer = (rows: unknown, what: string, allowed: string): string[] => {
    const pattern = new RegExp(`^[${allowed}]{${state.width}}$`);
    const valid = (row: unknown) => typeof row === "string" && pattern.test(row);
    if (!Array.isArray(rows) || rows.length !== state.height || !rows.every(valid)) {
      damaged(
        `${what} must be ${state.height} rows of ${state.width} characters from "${allowed}"`,
      );
    }
    return [...rows.join("")];
  };
  if (stored.walls !== undefined) {
    const cells = layer(stored.walls, "the walls", WALL_ALPHABET);
    state.blocked.set(cells.map((cell) => WALL_ALPHABET.indexOf(cell)));
  }
  if (stored.terrain !== undefined) {
    const cells = layer(stored.terrain, "the terrain", Object.values(TERRAIN).join(""));
    state.terrain.set(cells.map(Number));
  }
  state.towers = list(stored.towers ?? [], "the towers").map((tower) => {
    const numbers = list(tower, "a tower");
    const area = square(
      point(numbers, "a tower"),
      integer(numbers[2], "a tower's size", ...RANGES.tower),
    );
    const walls = cellsIn(state, area).filter((cell) => state.blocked[indexOf(state, cell)]);
    if (walls.length < area.width * area.height) damaged("each cell of a tower must be a wall");
    return area;
  });
  if (typeof stored.scene === "string") state.scene = stored.scene;
  return { state, remark: remarkOn(Object.keys(stored), Object.keys(toJson(state))) };
}

/** An address with a member of its own opens all the same: version 1 has always allowed that. */
function remarkOn(members: string[], known: string[]): string {
  const unknown = members.filter((name) => !known.includes(name));
  if (unknown.length === 0) return "";
  const names = unknown.slice(0, 5).map((name) => `"${name.slice(0, 40)}"`);
  return `Left out of this address: ${names.join(", ")}. A map's members are ${known.join(", ")}.`;
}

function parseSettings(stored: Record<string, unknown>): Settings {
  const settings: Record<string, unknown> = { ...DEFAULTS, ...stored };
  const unknown = Object.keys(settings).find((name) => !Object.hasOwn(DEFAULTS, name));
  if (unknown !== undefined) damaged(`there is no setting "${unknown.slice(0, 40)}"`);
  const among = (name: string, allowed: readonly unknown[]) => {
    if (!allowed.includes(settings[name])) damaged(`${name} must be one of ${allowed.join(", ")}`);
  };
  for (const [name, choices] of Object.entries(CHOICES)) among(name, choices);
  for (const name of SWITCHES) among(name, [true, false]);
  for (const [name, [least, greatest]] of Object.entries(RANGES)) {
    integer(settings[name], name, least, greatest);
  }
  return settings as Settings;
}

function record(value: unknown, what: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    damaged(`${what} must be an object`);
  }
  return value as Record<string, unknown>;
}

function list(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? value : damaged(`${what} must be a list`);
}

function integer(value: unknown, what: string, least: number, greatest: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > greatest) {
    damaged(`${what} must be a whole number from ${least} to ${greatest}`);
  }
  return value;
}
