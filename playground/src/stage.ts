// The frame loop: tells the library of edits, steps the crowd, and draws.

import { answer } from "./answers.js";
import { drawMoving, drawStill } from "./board.js";
import { element } from "./dom.js";
import type { Editor } from "./editor.js";
import { Grid } from "./grid.js";
import type { Library } from "./library.js";
import { showAnswers, showTiming, showUnits } from "./readout.js";
import { Surface } from "./surface.js";
import { SearchTimer, TickMeter } from "./timing.js";
import { Units } from "./units.js";

export class Stage {
  readonly top = new Surface(element("board", HTMLCanvasElement));
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private readonly bottom = new Surface(element("ground", HTMLCanvasElement));
  private grid: Grid;
  private units?: Units;
  private meter = new TickMeter();
  private timer = new SearchTimer();
  private room = { x: 1, y: 1 };
  private stale = true;
  private scheduled = false;
  /** When the units last moved, unless they have stood since. */
  private lastFrame?: number;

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
      this.dropUnits();
      old.free();
    }
    return this.grid;
  }

  /** The units, if the settings have any, with every edit so far. */
  currentUnits(): Units | undefined {
    const { state } = this.editor;
    const grid = this.currentGrid();
    if (this.units?.canFollow(state)) this.units.follow(state);
    else {
      this.dropUnits();
      if (state.settings.units > 0) this.units = new Units(grid, state);
    }
    return this.units;
  }

  /** Sets the units out anew. */
  restart(): void {
    this.dropUnits();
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

  private dropUnits(): void {
    this.units?.free();
    this.units = undefined;
    this.meter = new TickMeter();
  }

  private frame(time: number): void {
    const { state } = this.editor;
    const edited = this.stale;
    this.scheduled = false;
    this.stale = false;

    if (edited) {
      this.currentUnits();
      this.timer = new SearchTimer();
      const answers = answer(this.grid, state);
      drawStill(this.bottom, this.room, state, answers);
      showAnswers(state, answers);
      element("stage", HTMLElement).ariaBusy = "false";
    }
    const { units } = this;
    const walking = units !== undefined && !this.paused;
    if (walking) this.meter.record(units.advance((time - (this.lastFrame ?? time)) / 1000));
    this.lastFrame = walking ? time : undefined;
    drawMoving(this.top, this.room, this.editor, units);
    showUnits(state, units, this.meter);

    if (!this.timer.finished) {
      this.timer.runRound(this.grid);
      if (edited || this.timer.finished) showTiming(this.timer);
    }
    if (!this.timer.finished || walking) this.redraw();
  }
}
