import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf } from "../browser.js";
import { assertSameAsNative } from "../native.js";

function randomMap(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const among = (...choices) => choices[below(choices.length)];
  const [width, height] = [6 + below(30), 6 + below(20)];
  const cell = () => [below(width - 1), below(height - 1)];
  const rows = (letters) =>
    Array.from({ length: height }, () =>
      Array.from({ length: width }, () => among(...letters)).join(""),
    );
  const hexes = ["odd-rows", "even-rows", "odd-columns", "even-columns"];
  return {
    width,
    height,
    start: cell(),
    goal: cell(),
    walls: rows(`#${".".repeat(2 + below(20))}`),
    terrain: rows("11111111111102448"),
    thinWalls: Array.from({ length: below(40) }, () => {
      const [x, y] = cell();
      return [x, y, ...among([x + 1, y], [x, y + 1], [x + 1, y + 1])];
    }),
    links: Array.from({ length: below(4) }, () => [...cell(), width - 1, below(height), 700]),
    settings: {
      layout: seed % 2 === 0 ? "squares" : hexes[(seed >> 1) % 4],
      moves: among("eight", "four", "eight-one-corner", "eight-any"),
      size: among(1, 1, 2),
      shape: among("cells", "corners", "smooth", "taut"),
      style: among("any", "direct", "fewest-turns"),
      metric: among("chebyshev", "manhattan", "euclidean"),
      view: among("path", "flow", "range", "towers"),
      minRange: below(4),
      maxRange: among(0, 2, 5),
      sight: among(false, true),
      closest: among(false, true),
      budget: below(20),
      tower: among(1, 2),
      units: among(0, 20),
      crowd: among("free", "cells", "ghosts"),
      job: among("stream", "army", "haul"),
      spawn: among("start", "anywhere"),
    },
  };
}

export default function answers(site) {
  test("each scene has a path, and the native library's answers", () =>
    site.visit("", async (it) => {
      const scenes = ["Army", "Haulers", "Tower defence", "RTS maze", "Tactics", "Empty"];
      for (const scene of scenes) {
        await it.press(scene);
        assert.equal(await assertSameAsNative(it), "ASTAR_OK", scene);
      }
    }));

  test("random maps and settings have the native library's answers", () =>
    site.visit(addressOf(randomMap(0)), async (it) => {
      const statuses = new Set();
      for (let seed = 1; seed <= 24; seed++) {
        await it.follow(addressOf(randomMap(seed)));
        statuses.add(await assertSameAsNative(it));
      }
      assert.deepEqual([...statuses].sort(), ["ASTAR_NO_PATH", "ASTAR_OK", "ASTAR_PARTIAL"]);
    }));

  test("each control reaches the library", () =>
    site.visit(addressOf({ width: 9, height: 5, start: [0, 0], goal: [7, 3] }), async (it) => {
      // Each row goes on from the one before.
      const rows = [
        [{}, "cost", /^8,242 path cost, 8 points/],
        [{ shape: "taut" }, "cost", /^8,242 path cost, 2 points/],
        [{ shape: "corners", style: "fewest-turns" }, "cost", /, 3 points/],
        [{ style: "direct" }, "cost", /, [4-8] points/],
        [{ moves: "four" }, "cost", /^10,000 /],
        [{ layout: "odd-rows" }, "cost", /^9,000 /],
        [{ layout: "even-rows" }, "cost", /^8,000 /],
        [{ layout: "squares", moves: "eight", size: 3 }, "cost", /^No path/],
        [{ closest: true }, "cost", /^6,828 cost to the closest spot/],
        [{ closest: false, size: 1, view: "flow" }, "view", /^45 cells reach the goal/],
        [{ view: "range", budget: 2 }, "view", /^6 cells in one move/],
        [{ view: "towers", tower: 2 }, "view", /^27 places for a tower/],
        [{ maxRange: 5 }, "cost", /^2,000 /],
        [{ metric: "euclidean" }, "cost", /^3,000 /],
        [{ metric: "manhattan" }, "cost", /^3,828 /],
        [{ metric: "chebyshev", maxRange: 9, minRange: 8 }, "cost", /^No path/],
        [{ minRange: 0, sight: true }, "cost", /^0 path cost, 1 point/],
      ];
      for (const [settings, figure, expected] of rows) {
        for (const [name, value] of Object.entries(settings)) await it.set(name, value);
        assert.match((await it.text(figure)).trim(), expected, JSON.stringify(settings));
      }
      await it.tool("forest");
      await it.drag(9, [6.5, 0.5], [6.5, 4.5]);
      assert.ok((await it.cost()) > 0, "the forest hides the goal");
      await it.set("sight", false);
      assert.equal(await it.cost(), 0);
    }));

  test("the field that the page repairs equals a new native one", () =>
    site.visit("", async (it) => {
      await it.press("RTS maze");
      const before = await it.text("view");
      await it.drag(50, [7.5, 0.5], [7.5, 49.5]);
      assert.notEqual(await it.text("view"), before);
      assert.equal(await assertSameAsNative(it), "ASTAR_NO_PATH");
    }));
}
