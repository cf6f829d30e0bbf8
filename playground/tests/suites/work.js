// No way through the browser's history, and no tool, loses what the user has made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, field, mapIn, PHONE } from "../browser.js";

const FOUR = field({ moves: "four" });
const OTHER = addressOf({ width: 9, height: 5, start: [0, 0], goal: [2, 0] });

/** Holds back the page's timers, so that the address is behind however slow the machine is. */
function holdTimers() {
  const { setTimeout } = window;
  window.setTimeout = (work, delay) => setTimeout(work, delay >= 100 ? 2 ** 30 : delay);
}
const HELD = { script: holdTimers };

async function paintBurst(it) {
  for (const y of [0.5, 1.5, 2.5, 3.5]) await it.drag(9, [4.5, y]);
  assert.equal(await it.cost(), 10_000);
}

export default function work(site) {
  test("Back and Forward lead between a painting and a scene, and so does Undo", () =>
    site.visit(
      FOUR,
      async (it) => {
        await paintBurst(it);
        await it.press("Tactics");
        const tactics = await it.cost();
        await it.go("back");
        assert.equal(await it.cost(), 10_000);
        await it.go("forward");
        assert.equal(await it.cost(), tactics);
        await it.go("reload");
        assert.equal(await it.cost(), tactics);
        await it.go("back");
        assert.equal(await it.cost(), 10_000);
        await it.press("Empty");
        await it.press("Undo");
        assert.equal(await it.cost(), 10_000);
      },
      HELD,
    ));

  test("edits that the address lacks outlast a reload, Back, and leaving the page", () =>
    site.visit(
      FOUR,
      async (it) => {
        await paintBurst(it);
        assert.equal(new URL(it.page.url()).hash, FOUR);
        await it.go("reload");
        assert.equal(await it.cost(), 10_000);

        await it.follow(OTHER);
        await it.drag(9, [1.5, 0.5]);
        assert.equal(await it.cost(), 4000);
        await it.go("back");
        assert.equal(await it.cost(), 10_000);
        await it.go("forward");
        assert.equal(await it.cost(), 4000);

        await it.press("Undo");
        await it.page.goto(new URL("icon.svg", it.page.url()).href);
        await it.page.goBack();
        assert.equal(await it.cost(), 2000);
      },
      HELD,
    ));

  test("Undo after Back undoes this map's own step, and each address ends up right", () =>
    site.visit(FOUR, async (it) => {
      await paintBurst(it);
      await it.follow(OTHER);
      assert.ok(await it.page.locator("#undo").isDisabled());
      await it.go("back");
      await it.press("Undo");
      assert.equal(await it.cost(), 8000);
      await it.page.waitForURL(({ hash }) => mapIn(hash).walls?.join("").split("#").length === 4);
      await it.go("forward");
      assert.equal(await it.cost(), 2000);
      assert.equal(new URL(it.page.url()).hash, OTHER);
    }));

  test("Back to the bare address shows the opening scene", () =>
    site.visit("", async (it) => {
      const cost = await it.cost();
      await it.follow(OTHER);
      await it.go("reload");
      await it.go("back");
      assert.equal(await it.cost(), cost);
      assert.equal(new URL(it.page.url()).hash, "");
    }));

  test("where the tab may store nothing, Back and the address still keep the map", () =>
    site.visit(
      FOUR,
      async (it) => {
        await paintBurst(it);
        await it.press("Empty");
        await it.go("back");
        assert.equal(await it.cost(), 10_000);
        await it.page.waitForURL(({ hash }) => mapIn(hash).walls?.[3] === "....#....");
      },
      {
        script: () =>
          Object.defineProperty(window, "sessionStorage", {
            get() {
              throw new DOMException("", "SecurityError");
            },
          }),
      },
    ));

  for (const [hand, device] of [
    ["drag", {}],
    ["swipe", PHONE],
  ]) {
    test(`a typed size is kept, whatever comes next (${hand})`, () =>
      site.visit(
        FOUR,
        async (it) => {
          const type = async (name, digits) => {
            await it.settle();
            await it.page.locator(`[name=${name}]`).selectText();
            await it.page.keyboard.type(digits);
          };
          await type("width", "64");
          await it[hand](9, [4.5, 0.5]);
          const map = await it.map();
          assert.equal(map.width, 64);
          assert.ok(!map.walls.join("").includes("#"), "the press was aimed at the old map");
          await type("height", "12");
          await it.follow(OTHER);
          assert.equal((await it.map()).height, 5);
          await it.go("back");
          assert.equal((await it.map()).height, 12);
        },
        device,
      ));
  }

  test("a tower is sold whole by any of its cells, also from a link, and no wall with it", () => {
    const walls = [".........", "......#..", "......#..", "....###..", "........."];
    const settings = { view: "towers", tower: 2 };
    const map = { width: 9, height: 5, start: [0, 0], goal: [8, 0], walls, settings };
    return site.visit(addressOf(map), async (it) => {
      await it.drag(9, [4.5, 1.5]);
      await it.set("tower", 3);
      await it.page.goto((await it.copied("share")).replace("#", "?shared#"));
      assert.deepEqual((await it.map()).towers, [[4, 1, 2]]);
      for (const cell of [
        [4.5, 1.5],
        [5.5, 1.5],
        [4.5, 2.5],
        [5.5, 2.5],
      ]) {
        await it.drag(9, cell, [6.5, 2.5]);
        assert.deepEqual((await it.map()).walls, walls);
        await it.press("Undo");
      }
      await it.drag(9, [6.5, 3.5]);
      assert.match(await it.text("notice"), /no tower to sell/);
      assert.equal((await it.map()).walls[3], walls[3]);
    });
  });
}
