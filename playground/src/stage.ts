// The frame loop: tells the library of edits, walks the units, and draws.

import { answer } from "./answers.js";
import { drawMoving, drawStill } from "./board.js";
import { Crowd } from "./crowd.js";
import { element } from "./dom.js";
import type { Editor } from "./editor.js";
import { Grid } from "./grid.js";
import type { Library } from "./library.js";
import { FrameMeter, showAnswers, showTiming } from "./readout.js";
import { Surface } from "./surface.js";
import { SearchTimer } from "./timing.js";

/** After a longer pause, as in a hidden tab, units go on from where they were. */
const LONGEST_FRAME_SECONDS = 0.1;

export class Stage {
  readonly top = new Surface(element("board", HTMLCanvasElement));
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private readonly bottom = new Surface(element("ground", HTMLCanvasElement));
  private readonly meter = new FrameMeter();
  private grid: Grid;
  private crowd = new Crowd();
  private room = { x: 1, y: 1 };
  private stale = true;
  private scheduled = false;
  private lastFrame = 0;
  private timer = new SearchTimer();

  constructor(
    private readonly library: Library,
    private readonly editor: Editor,
  ) {
    this.grid = new Grid(library, editor.state);
    new ResizeObserver(([{ contentRect }]) => {
      this.room = { x: Math.max(1, contentRect.width), y: Math.max(1, contentRect.height) };
      this.refresh();
    }).observe(element("stage", HTMLElement));
  }

  /** The grid, with every edit so far. */
  currentGrid(): Grid {
    const { state } = this.editor;
    if (this.grid.canFollow(state)) this.grid.follow(state);
    else {
      const old = this.grid;
      this.grid = new Grid(this.library, state);
      this.crowd = new Crowd();
      old.free();
    }
    return this.grid;
  }

  /** Sets the units out anew. */
  restart(): void {
    this.crowd = new Crowd();
    this.refresh();
  }

  /** Asks the library again in the next frame. */
  refresh(): void {
    this.stale = true;
    element("stage", HTMLElement).ariaBusy = "true";
    this.redraw();
  }

  redraw(): void {
    if (!this.scheduled) requestAnimationFrame((time) => this.frame(time));
    this.scheduled = true;
  }

  private frame(time: number): void {
    const { state } = this.editor;
    const { units } = state.settings;
    const edited = this.stale;
    const elapsed = Math.min((time - this.lastFrame) / 1000, LONGEST_FRAME_SECONDS);
    this.scheduled = this.stale = false;
    this.lastFrame = time;

    const began = performance.now();
    let inLibrary = 0;
    const timed = <T>(work: () => T): T => {
      const start = performance.now();
      const result = work();
      inLibrary += performance.now() - start;
      return result;
    };
    if (edited) {
      timed(() => this.currentGrid());
      this.crowd.muster(state);
    }
    if (units > 0) {
      const { grid, crowd } = this;
      const sample = (points: Int32Array) => timed(() => grid.flow().sample(points));
      if (edited) crowd.digOut(grid, sample(crowd.positions()));
      crowd.walk(state, sample(crowd.positions()), this.paused ? 0 : elapsed);
    }
    if (edited) {
      this.timer = new SearchTimer();
      const answers = answer(this.grid, state);
      drawStill(this.bottom, this.room, state, answers);
      showAnswers(state, answers);
      element("stage", HTMLElement).ariaBusy = "false";
    }
    drawMoving(this.top, this.room, this.editor, this.crowd);

    if (units === 0) this.meter.hide();
    else this.meter.record(units, inLibrary, performance.now() - began);

    if (!this.timer.finished) {
      this.timer.runRound(this.grid);
      if (edited || this.timer.finished) showTiming(this.timer);
    }
    if (!this.timer.finished || (units > 0 && !this.paused)) this.redraw();
  }
}
