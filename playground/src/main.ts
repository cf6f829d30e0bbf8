// Loads the library, and wires the page together.

import { finishTyping, listenToControls, showSettings } from "./controls.js";
import { copy, element, notify, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { Entries } from "./entries.js";
import { Hexes } from "./hexes.js";
import { History, timelineOf } from "./history.js";
import { homesOf } from "./homes.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { Lattice } from "./lattice.js";
import { Library } from "./library.js";
import { listing } from "./listing.js";
import { showCell, showListing } from "./readout.js";
import { SCENES, stateOf } from "./scenes.js";
import { Stage } from "./stage.js";
import { cleared } from "./state.js";
import { recall, store } from "./storage.js";
import { equip, listenToTools, showTools, toolbox, toolsFor } from "./toolbox.js";
import { leavesAWay } from "./towers.js";

/** The listing waits for a pause in editing. */
const LISTING_MILLISECONDS = 300;
/** A press that moves less than this is a click. */
const CLICK_PIXELS = 8;

function reportFailure(error: unknown): void {
  // WebAssembly cannot unwind, so a panic is a trap here and not ASTAR_ERROR_INTERNAL.
  const trapped = error instanceof WebAssembly.RuntimeError;
  const message = error instanceof Error ? error.message : String(error);
  notify(trapped ? `The library failed (${message}). Please report this address.` : message);
}

class Page {
  private readonly editor: Editor;
  private readonly stage: Stage;
  /** The scene whose tools were last handed out. */
  private scene?: string;
  private listingTimer?: number;

  constructor(
    library: Library,
    private readonly history: History,
    private readonly entries: Entries,
  ) {
    this.editor = new Editor(history, {
      toolbox,
      leavesAWay: (tower) => leavesAWay(this.stage.currentGrid(), history.state, tower),
      refuse: notify,
      select: (box) => this.stage.currentUnits()?.select(box),
      command: () => this.stage.currentUnits()?.command(),
      slop: () => CLICK_PIXELS / this.stage.top.cellPixels,
    });
    this.stage = new Stage(library, this.editor);
    history.changed = () => this.show();
    entries.leaving = () => this.finish();
    entries.opened = () => this.open();
    this.listenToMap();
    this.listenToForms();
    this.listenToButtons();
    this.open();
  }

  /** Ends what is under way, before another state takes this one's place. */
  private finish(): void {
    finishTyping();
    this.editor.finish();
    this.stage.redraw();
  }

  private open(): void {
    const { state } = this.history;
    this.editor.finish();
    this.scene = state.scene;
    equip({ ...toolsFor(state), ...(recall(`tools ${this.entries.id}`) as object) });
    element("stage", HTMLElement).dataset.entry = this.entries.id;
    this.stage.restart();
    this.show();
  }

  private show(): void {
    const { history, stage } = this;
    const { state } = history;
    if (state.scene && state.scene !== this.scene) equip(toolsFor(state));
    this.scene = state.scene ?? this.scene;
    for (const button of element("scenes", HTMLElement).querySelectorAll("button")) {
      button.ariaPressed = String(button.value === state.scene);
    }
    showTools(state);
    showSettings(state);
    showCell(state, this.editor.cursor);
    element("undo", HTMLButtonElement).disabled = !history.canUndo;
    element("redo", HTMLButtonElement).disabled = !history.canRedo;
    for (const id of ["pause", "restart"]) {
      element(id, HTMLButtonElement).hidden = state.settings.units === 0;
    }
    setText("pause", stage.paused ? "Walk" : "Pause");
    element("stage", HTMLElement).style.aspectRatio = `${state.width} / ${state.height}`;
    stage.refresh();
    clearTimeout(this.listingTimer);
    this.listingTimer = setTimeout(() => showListing(this.listing()), LISTING_MILLISECONDS);
  }

  private listing(): string {
    const { state } = this.history;
    return listing(state, homesOf(this.stage.currentGrid(), state));
  }

  private keepTools(): void {
    store(`tools ${this.entries.id}`, toolbox());
    showTools(this.history.state);
  }

  private listenToMap(): void {
    const { editor, stage } = this;
    const moved = () => {
      showCell(editor.state, editor.cursor);
      stage.redraw();
    };
    listenToPointer(stage.top, editor, moved);
    listenToKeys(stage.top.canvas, editor, moved);
    // A message stays until the user goes on working.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => notify(""), { capture: true });
    }
  }

  private listenToForms(): void {
    listenToControls(this.history, (name) => {
      const { state } = this.history;
      this.editor.finish();
      if (name === "view" && state.settings.view === "towers") equip({ tool: "wall" });
      if (name === "job") equip({ tool: toolsFor(state).tool });
      this.keepTools();
    });
    listenToTools((another) => {
      if (another) this.finish();
      this.keepTools();
    });
  }

  private listenToButtons(): void {
    const { history, entries, stage } = this;
    for (const scene of SCENES) {
      const button = document.createElement("button");
      Object.assign(button, { textContent: scene.title, value: scene.name });
      button.addEventListener("click", () => {
        entries.push(stateOf(scene));
        equip(toolsFor(history.state));
        this.keepTools();
      });
      element("scenes", HTMLElement).append(button);
    }
    const travel = (way: "undo" | "redo") => {
      this.finish();
      history[way]();
    };
    onClick("undo", () => travel("undo"));
    onClick("redo", () => travel("redo"));
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const typing = event.target instanceof HTMLInputElement && event.target.type === "number";
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? "redo" : "undo");
    });
    onClick("clear", () => {
      this.finish();
      history.replace(cleared(history.state));
    });
    onClick("pause", () => {
      stage.paused = !stage.paused;
      this.show();
    });
    onClick("restart", () => stage.restart());
    onClick("show-code", () => {
      element("code", HTMLElement).scrollIntoView();
      element("source", HTMLElement).focus({ preventScroll: true });
    });
    onClick("share", () => {
      finishTyping();
      return copy("share", entries.write());
    });
    onClick("copy", () => {
      finishTyping();
      return copy("copy", Promise.resolve(this.listing()));
    });
  }
}

async function start(): Promise<void> {
  const library = await Library.load("astar.wasm");
  Lattice.hexArithmetic = new Hexes(library);
  setText("version", library.version);
  const history = new History(timelineOf(stateOf(SCENES[0])));
  const entries = new Entries(history);
  await entries.arrive();
  new Page(library, history, entries);
}

addEventListener("error", ({ error, message }) => reportFailure(error ?? message));
addEventListener("unhandledrejection", ({ reason }) => reportFailure(reason));
await start().catch(reportFailure);
