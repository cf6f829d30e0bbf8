// The row of tools, and the hint that goes with the chosen one.

import { element, numberIn, setText } from "./dom.js";
import { sceneOf } from "./scenes.js";
import { hasArmy, MAX_LINK_COST, type State, type TERRAIN } from "./state.js";

export type Tool =
  "command" | "wall" | "thin-wall" | "link" | "erase" | Exclude<keyof typeof TERRAIN, "ground">;

export interface Toolbox {
  tool: Tool;
  brush: number;
  linkCost: number;
}

const TIPS: Record<Tool | "tower", string> = {
  command: "Drag to select units, and click to send them. With none selected, all go.",
  wall: "Paint walls, or drag the start and the goal. A stroke that starts on a wall removes walls.",
  tower: "Click to build a tower, and again to sell it. One on a cross would leave no way.",
  sand: "Paint sand. A step onto it costs twice as much.",
  forest: "Paint forest. A step into it costs four times as much, and it stops sight.",
  swamp: "Paint swamp. A step into it costs eight times as much.",
  water: "Paint water. Nobody enters it, but it is seen across.",
  "thin-wall": "Drag along the lines between cells. A stroke along a thin wall removes it.",
  link: "Drag from one cell to another. A link goes one way, and drawing it again removes it.",
  erase: "Paint plain ground, with no walls or links.",
};

const form = element("tools", HTMLFormElement);
const tools = form.elements.namedItem("tool") as RadioNodeList;
const brush = element("brush", HTMLSelectElement);
const linkCost = element("link-cost", HTMLInputElement);

export function toolbox(): Toolbox {
  return { tool: tools.value as Tool, brush: Number(brush.value), linkCost: numberIn(linkCost, 1) };
}

/** The tool and the brush with which a map opens. */
export function toolsFor(state: State): Partial<Toolbox> {
  return { tool: hasArmy(state.settings) ? "command" : "wall", brush: sceneOf(state)?.brush ?? 1 };
}

export function equip(chosen: Partial<Toolbox>): void {
  const all = { ...toolbox(), ...chosen };
  tools.value = all.tool;
  brush.value = String(all.brush);
  linkCost.valueAsNumber = all.linkCost;
}

export function showTools(state: State): void {
  const army = hasArmy(state.settings);
  if (!army && tools.value === "command") equip({ tool: "wall" });
  form.classList.toggle("army", army);
  const { tool } = toolbox();
  const towers = state.settings.view === "towers";
  const shown = tool === "wall" && towers ? "tower" : tool;
  form.dataset.tool = shown;
  form.classList.toggle("towers", towers);
  setText("wall-name", towers ? "Tower" : "Wall");
  const scene = sceneOf(state);
  const hint = scene?.tool === shown ? scene.hint : undefined;
  setText("hint", hint ?? TIPS[shown]);
}

export function listenToTools(changed: (another: boolean) => void): void {
  linkCost.max = String(MAX_LINK_COST);
  form.addEventListener("change", ({ target }) => {
    if (target === linkCost) linkCost.valueAsNumber = toolbox().linkCost;
    changed(target !== linkCost);
  });
  form.addEventListener("submit", (event) => event.preventDefault());
}
