// Times the library by a clock that browsers blur to 0.1 ms or more, longer than most calls take.

import type { Grid } from "./grid.js";

const ROUNDS = 21;
const ROUND_MILLISECONDS = 1;

/** One round a frame stalls none, and their median leaves out the browser's own pauses. */
export class SearchTimer {
  searches = 0;
  /** The mean time of a search in each round. */
  private readonly means: number[] = [];

  get finished(): boolean {
    return this.means.length === ROUNDS;
  }

  get milliseconds(): number {
    return this.means.toSorted((a, b) => a - b)[this.means.length >> 1];
  }

  runRound(grid: Grid): void {
    // A round ends just after a tick of the clock, so it must begin on one too.
    const called = performance.now();
    let began = called;
    while (began === called) began = performance.now();
    let searches = 0;
    let elapsed = 0;
    grid.find(() => {
      searches++;
      elapsed = performance.now() - began;
      return elapsed < ROUND_MILLISECONDS;
    });
    this.searches += searches;
    this.means.push(elapsed / searches);
  }
}

const TICKS_A_MEAN = 15;

/** Averages the time of a crowd's ticks, which also evens out the blurred clock. */
export class TickMeter {
  milliseconds?: number;
  private times: number[] = [];

  record(times: number[]): void {
    this.times.push(...times);
    if (this.times.length < TICKS_A_MEAN) return;
    this.milliseconds = this.times.reduce((sum, time) => sum + time) / this.times.length;
    this.times = [];
  }
}
