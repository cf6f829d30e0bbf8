// The library moves every unit, by the orders that the user gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, PHONE } from "../browser.js";
import { runListing } from "../native.js";
import { controlTicks, poses, run } from "../ticks.js";

const TICKED = { script: controlTicks };
const KINDS = ["free", "cells", "ghosts"];

function meadow(settings, members = {}) {
  return addressOf({ width: 24, height: 12, start: [3, 6], goal: [20, 6], settings, ...members });
}

function leastGap(units) {
  const gaps = units.flatMap(({ place: [x, y] }, i) =>
    units.slice(0, i).map(({ place }) => Math.hypot(place[0] - x, place[1] - y)),
  );
  return Math.min(...gaps);
}

function near(units, x, y, reach) {
  return units.filter((unit) => Math.hypot(unit.x - x, unit.y - y) <= reach).length;
}

export default function crowds(site) {
  test("the opening army crosses the river, and all of it arrives", () =>
    site.visit(
      "",
      async (it) => {
        assert.equal(await it.text("units"), "500 walking");
        await run(it, 1200);
        assert.equal(await it.text("units"), "0 walking, 500 arrived");
        assert.match(await it.text("crowd"), /^[\d.]+ (µs|ms) a tick for 500 units$/);
        const [x, y] = (await it.map()).goal;
        assert.equal(near(await poses(it), x, y, 18), 500);
      },
      TICKED,
    ));

  for (const [hand, device] of [
    ["drag", {}],
    ["swipe", PHONE],
  ]) {
    test(`a drag selects, and a click sends only the selected (${hand})`, () =>
      site.visit(
        meadow({ units: 20, job: "army" }, { goal: [4, 6] }),
        async (it) => {
          await run(it, 90);
          const chosen = (await poses(it)).filter(({ place }) => place[1] < 6).length;
          assert.ok(chosen > 0 && chosen < 20);
          await it[hand](24, [12, 0.2], [6, 3], [0.01, 6]);
          assert.match(await it.text("units"), new RegExp(`, ${chosen} selected$`));
          await it[hand](24, [19.5, 3.5]);
          await run(it, 300);
          assert.equal(near(await poses(it), 19, 3, 4), chosen);

          // With none selected, a click on the goal itself calls the rest.
          await it[hand](24, [10, 10], [13, 11.5]);
          await it[hand](24, [19.5, 3.5]);
          await run(it, 300);
          assert.equal(near(await poses(it), 19, 3, 5), 20);
        },
        { ...device, ...TICKED },
      ));
  }

  test("the right button and the keyboard command too", () =>
    site.visit(
      meadow({ units: 6, job: "army" }),
      async (it) => {
        await it.settle();
        await it.page.locator("#board").focus();
        await it.keys("Control+ArrowLeft", "Control+ArrowUp");
        await it.page.keyboard.down("Space");
        await it.keys("Control+ArrowRight", "Control+ArrowDown");
        await it.page.keyboard.up("Space");
        assert.equal(await it.text("units"), "6 walking, 6 selected");
        await it.keys("Space");
        await run(it, 150);
        assert.equal(near(await poses(it), 10, 10, 3), 6);

        await it.tool("wall");
        const [{ x, y }] = await it.pixels(24, [[12.5, 2.5]]);
        await it.page.mouse.click(x, y, { button: "right" });
        await run(it, 150);
        assert.equal(near(await poses(it), 12, 2, 3), 6);
      },
      TICKED,
    ));

  for (const crowd of KINDS) {
    test(`nobody in mid-step passes a new wall, tower or thin wall (${crowd})`, () =>
      site.visit(
        meadow({ units: 24, crowd }),
        async (it) => {
          for (const [view, tool, x] of [
            ["path", "wall", 10.5],
            ["towers", "wall", 10.5],
            ["path", "thin-wall", 10],
          ]) {
            await it.press("Clear");
            await it.press("Restart");
            await it.set("view", view);
            await it.tool(tool);
            await run(it, 54);
            const before = await poses(it);
            assert.ok(
              before.some((unit) => unit.x === 9),
              "somebody is about to cross",
            );
            // Only the last row stays open.
            await it.drag(24, [x, 0.1], [x, 10.9]);
            const steps = await run(it, 150, true);
            const crossings = steps
              .slice(1)
              .flatMap((units, tick) =>
                units.filter(({ x }, id) => x >= 10 && steps[tick][id].x < 10),
              );
            assert.ok(crossings.length > 0, "they go round");
            assert.deepEqual(
              crossings.filter(({ y }) => y !== 11),
              [],
              `${tool} in ${view}`,
            );
            if (tool === "wall") assert.ok(steps.flat().every(({ x, y }) => x !== 10 || y === 11));
          }
        },
        TICKED,
      ));
  }

  test("units are born only where they can stand, and a link sets them out anew", () => {
    const rows = (even, odd) => Array.from({ length: 12 }, (_, y) => (y % 4 < 2 ? even : odd));
    const walls = rows("......##..".padEnd(24, "."), ".".repeat(24));
    const terrain = rows("1".repeat(24), "1100111111110000".padEnd(24, "1"));
    return site.visit(
      meadow({ units: 1 }),
      async (it) => {
        for (const [spawn, size, start] of [
          ["anywhere", 1, [3, 6]],
          ["start", 1, [3, 6]],
          ["start", 2, [4, 4]],
          ["anywhere", 2, [4, 4]],
        ]) {
          await it.follow(meadow({ units: 5000, spawn, size }, { walls, terrain, start }));
          const born = await poses(it);
          assert.match(await it.text("crowd"), new RegExp(`the ${born.length} that have room`));
          assert.ok(born.length > 10 && leastGap(born) >= size);
          for (const { x, y } of [born, ...(await run(it, 60, true))].flat()) {
            for (let i = 0; i < size * size; i++) {
              const cell = (layer) => layer[y + Math.floor(i / size)][x + (i % size)];
              assert.equal(cell(walls) + cell(terrain), ".1", `${spawn}: ${x}, ${y}`);
            }
          }
        }
        await it.follow(meadow({ units: 9 }));
        await run(it, 90);
        assert.equal(near(await poses(it), 3, 6, 2), 0);
        await it.follow(meadow({ units: 9 }, { goal: [20, 7] }));
        assert.equal(near(await poses(it), 3, 6, 2), 9);
      },
      TICKED,
    );
  });

  test("the switch gives discs, cells or ghosts, and says where discs cannot be", () =>
    site.visit(
      meadow(
        { units: 40 },
        {
          walls: Array.from(
            { length: 12 },
            (_, y) => `${".".repeat(9)}${y === 6 ? "." : "#"}${".".repeat(14)}`,
          ),
        },
      ),
      async (it) => {
        const gaps = {};
        for (const crowd of KINDS) {
          await it.set("crowd", crowd);
          const steps = await run(it, 120, true);
          gaps[crowd] = Math.min(...steps.map(leastGap));
          const shared = steps.some(
            (units) => new Set(units.map(({ x, y }) => `${x} ${y}`)).size < 40,
          );
          if (crowd !== "free") assert.equal(shared, crowd === "ghosts");
        }
        assert.ok(gaps.free > 0.7 && gaps.free < 0.9 && gaps.ghosts < 0.3, JSON.stringify(gaps));

        await it.set("crowd", "free");
        for (const [name, value, reason] of [
          ["moves", "eight-any", /cut no corners/],
          ["layout", "even-columns", /need squares/],
        ]) {
          await it.set(name, value);
          await run(it, 30);
          assert.match(await it.text("why-crowd"), reason);
          assert.equal(await it.page.locator("[name=crowd]:checked").inputValue(), "cells");
        }
      },
      TICKED,
    ));

  test("haulers keep delivering, also once their shelves are built on", () =>
    site.visit(
      meadow({ units: 12, job: "haul", crowd: "cells", maxRange: 2 }),
      async (it) => {
        await run(it, 9);
        await it.page.locator("#brush").selectOption("3");
        await it.drag(24, [2.5, 0.5], [2.5, 11.5]);
        await it.drag(24, [3.5, 6.5], [5.5, 6.5]);
        const steps = await run(it, 900, true);
        for (let id = 0; id < 12; id++) {
          const atGoal = steps.map((units) => units[id].x >= 18);
          assert.ok(atGoal.filter((there, i) => there && atGoal[i - 1] === false).length >= 2);
        }
      },
      TICKED,
    ));

  test("the C listing plays the very crowd that the page does", () =>
    site.visit(
      meadow({ units: 1 }),
      async (it) => {
        const compare = async (what) => {
          const printed = /hash is 0*(\w+)/.exec((await runListing(it)).join("\n"))[1];
          await run(it, 150);
          assert.equal(await it.page.evaluate(() => window.hash()), printed, what);
        };
        for (const scene of ["Army", "Haulers", "Tower defence"]) {
          await it.press(scene);
          await compare(scene);
        }
        for (const settings of [
          { job: "stream", spawn: "anywhere", size: 2, maxRange: 3, sight: true, closest: true },
          { job: "stream", spawn: "anywhere", crowd: "ghosts", layout: "odd-rows" },
          { job: "haul", spawn: "anywhere", moves: "four" },
          { job: "army", crowd: "cells", size: 2 },
          { job: "army", crowd: "ghosts", moves: "eight-any" },
        ]) {
          await it.follow(meadow({ units: 15, ...settings }));
          await compare(JSON.stringify(settings));
        }
      },
      TICKED,
    ));

  test("units walk by the real clock, and stand when paused", () =>
    site.visit(
      meadow({ units: 10 }),
      async (it) => {
        const picture = () => it.page.locator("#board").evaluate((canvas) => canvas.toDataURL());
        await it.settle();
        await it.page.waitForFunction(
          (before) => document.getElementById("board").toDataURL() !== before,
          await picture(),
        );
        await it.press("Pause");
        await it.settle();
        const paused = await picture();
        await it.page.waitForTimeout(200);
        await it.press("Copy link");
        assert.equal(await picture(), paused);
      },
      { reducedMotion: "no-preference" },
    ));
}
