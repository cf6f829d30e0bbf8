// The present state, and those that undo and redo bring back.

import type { State } from "./state.js";

const MAX_STEPS = 200;

/** One map with its steps. Each entry of the browser's history has its own. */
export interface Timeline {
  state: State;
  past: State[];
  future: State[];
}

export function timelineOf(state: State): Timeline {
  return { state, past: [], future: [] };
}

export class History {
  /** Called on every change, in the middle of a gesture too. */
  changed = (): void => {};
  /** Called once a step is made, undone or redone. */
  stepped = (): void => {};
  /** The state before the gesture under way. */
  private before?: State;

  constructor(private timeline: Timeline) {}

  get state(): State {
    return this.timeline.state;
  }

  get inGesture(): boolean {
    return this.before !== undefined;
  }

  get canUndo(): boolean {
    return this.timeline.past.length > 0 || this.inGesture;
  }

  get canRedo(): boolean {
    return this.timeline.future.length > 0;
  }

  open(timeline: Timeline): void {
    this.commit();
    this.timeline = timeline;
    this.changed();
  }

  /** Changes the state in place. All edits until `commit` are one step. */
  edit(change: (state: State) => void): void {
    this.before ??= structuredClone(this.state);
    change(this.state);
    this.changed();
  }

  commit(): void {
    const { before, timeline } = this;
    this.before = undefined;
    if (!before) return;
    if (!equal(before, this.state)) {
      if (timeline.past.push(before) > MAX_STEPS) timeline.past.shift();
      timeline.future = [];
      this.stepped();
    }
    this.changed();
  }

  /** Drops the edits since the last `commit`. */
  revert(): void {
    this.timeline.state = this.before ?? this.state;
    this.before = undefined;
    this.changed();
  }

  replace(state: State): void {
    this.commit();
    this.before = this.state;
    this.timeline.state = state;
    this.commit();
  }

  undo(): void {
    this.commit();
    this.travel(this.timeline.past, this.timeline.future);
  }

  redo(): void {
    this.commit();
    this.travel(this.timeline.future, this.timeline.past);
  }

  private travel(source: State[], destination: State[]): void {
    const state = source.pop();
    if (!state) return;
    destination.push(this.state);
    this.timeline.state = state;
    this.stepped();
    this.changed();
  }
}

export function equal(a: State, b: State): boolean {
  const rest = (state: State) => JSON.stringify({ ...state, blocked: null, terrain: null });
  return (
    rest(a) === rest(b) &&
    a.blocked.every((cell, i) => cell === b.blocked[i] && a.terrain[i] === b.terrain[i])
  );
}
