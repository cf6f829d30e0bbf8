// Gives each entry of the browser's history its own map, undo steps and address.
//
// An address lags behind the map: it is compressed in the background, Safari limits how often it
// may change, and only the present entry's can be written at all. So each step is first saved as
// a draft in the tab's storage, under the entry's id. A draft outranks the entry's address.
// It stays while its entry is on screen, since a reload that has begun keeps the older address.

import { AddressError, decode, encode, fromJson, toJson } from "./address.js";
import { notify } from "./dom.js";
import { equal, type History, type Timeline, timelineOf } from "./history.js";
import { SCENES, stateOf } from "./scenes.js";
import type { State } from "./state.js";
import { recall, store } from "./storage.js";

const WRITE_MILLISECONDS = 300;

export class Entries {
  /** Called before the page leaves an entry, to finish what is under way. */
  leaving = (): void => {};
  /** Called once the page shows another entry, or starts this one again. */
  opened = (): void => {};
  /** The entry on screen. */
  id = "";
  private readonly timelines = new Map<string, Timeline>();
  /** The entries whose addresses are behind. */
  private readonly behind = new Set<string>();
  /** The browser's entry, which is not on screen until its address is unpacked. */
  private wanted = "";
  /** Counts steps and changes of entry, so that an address that is ready too late is dropped. */
  private turn = 0;
  private timer?: number;

  constructor(private readonly edits: History) {
    edits.stepped = () => this.save();
    addEventListener("popstate", () => this.arrive());
  }

  /** Shows the entry that the browser is at. */
  async arrive(): Promise<void> {
    this.leaving();
    notify("");
    // A reload that meets a change of address can lose the entry's id.
    const reloaded =
      this.id === "" && isReload() ? (recall("entry") as string | undefined) : undefined;
    const id: string = reloaded ?? history.state?.entry ?? newId();
    this.wanted = id;
    history.replaceState({ entry: id }, "");

    let timeline = this.timelines.get(id);
    if (!timeline) {
      const draft = recall(`draft ${id}`);
      if (draft) this.behind.add(id);
      const state = draft ? fromJson(draft).state : await readAddress();
      if (this.wanted !== id) return;
      // A damaged address is left as it is, and so is the map.
      timeline = timelineOf(state ?? structuredClone(this.edits.state));
    }
    this.show(id, timeline);
  }

  /** Opens a state in a new entry. Back and Undo both lead to the map that it replaces. */
  push(state: State): void {
    this.leaving();
    if (equal(state, this.edits.state)) {
      this.opened();
      return;
    }
    const id = newId();
    this.wanted = id;
    history.pushState({ entry: id }, "");
    this.show(id, { state, past: [structuredClone(this.edits.state)], future: [] });
    this.save();
  }

  /** Gives the new address. A state that does not fit leaves the last one that did, and says so. */
  async write(): Promise<string | undefined> {
    const { id, turn } = this;
    const text = await encode(this.edits.state).catch(explain);
    if (text === undefined) return undefined;
    const address = new URL(`#${text}`, location.href).href;
    if (turn === this.turn && id === this.wanted) {
      history.replaceState({ entry: id }, "", address);
      this.behind.delete(id);
    }
    return address;
  }

  private show(id: string, timeline: Timeline): void {
    this.edits.open(timeline);
    if (id !== this.id && !this.behind.has(this.id)) store(`draft ${this.id}`, undefined);
    this.timelines.set(id, timeline);
    this.id = id;
    store("entry", id);
    this.opened();
    this.writeSoon();
  }

  private save(): void {
    this.behind.add(this.id);
    store(`draft ${this.id}`, toJson(this.edits.state));
    this.writeSoon();
  }

  private writeSoon(): void {
    this.turn++;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // A gesture may yet be dropped, so its state must not reach the address.
      if (this.edits.inGesture) this.writeSoon();
      else if (this.behind.has(this.id)) void this.write();
    }, WRITE_MILLISECONDS);
  }
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function explain(error: unknown): undefined {
  if (!(error instanceof AddressError)) throw error;
  notify(error.message);
}

async function readAddress(): Promise<State | undefined> {
  if (location.hash === "") return stateOf(SCENES[0]);
  const read = await decode(location.hash.slice(1)).catch(explain);
  if (read) notify(read.remark);
  return read?.state;
}
