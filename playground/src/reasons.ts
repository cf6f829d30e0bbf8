// Why a setting does not apply, or not as it reads.

import { Lattice } from "./lattice.js";
import { allowsFree, DEFAULTS, type Settings, type State } from "./state.js";

export interface Reason {
  /** The control under which it is written. */
  under: keyof Settings;
  text: string;
  /** Whole settings, or one choice of one. */
  disables: (keyof Settings | "crowd free")[];
}

export function reasonsFor(state: State): Reason[] {
  const { layout, size, shape, maxRange, units, job } = state.settings;
  const hexes = layout !== "squares";
  const reasons: Reason[] = [];
  const say = (under: Reason["under"], text: string, ...disables: Reason["disables"]) =>
    reasons.push({ under, text, disables });

  const lattice = new Lattice(state);
  const idle = state.thinWalls.filter(
    ({ from, to }) => lattice.sideTowards(from, to) === undefined,
  );
  if (idle.length > 0) {
    say("layout", `Thin walls left out, as their cells are not neighbours here: ${idle.length}.`);
  }
  if (hexes) {
    const kept = size === DEFAULTS.size ? "" : ` On squares its size is ${size} again.`;
    say("size", `On hexes a unit has six moves, and covers one cell.${kept}`, "moves", "size");
  }
  if (hexes && (shape === "smooth" || shape === "taut")) {
    say("shape", "On hexes this gives the corners: a leg runs in one direction.");
  }
  if (units === 0) say("units", "Raise this to use the crowd.", "crowd", "job", "spawn");
  else if (!allowsFree(state.settings)) {
    say(
      "crowd",
      `Free units need ${hexes ? "squares" : "moves that cut no corners"}.`,
      "crowd free",
    );
  }
  if (maxRange === 0) {
    const text = "At 0 the path ends on the goal. Raise this to use the three below.";
    say("maxRange", text, "minRange", "metric", "sight");
  } else if (hexes) say("metric", "On hexes a distance is a number of steps.", "metric");
  if (job === "army" && units > 0 && maxRange > 0) {
    say("maxRange", "This stops the path. An army gathers on the goal itself.");
  }
  return reasons;
}
