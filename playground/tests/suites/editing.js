import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, field, PHONE } from "../browser.js";

const FOUR = field({ moves: "four" });

export default function editing(site) {
  test("the mouse paints walls and terrain, and undo, redo and clear follow", () =>
    site.visit(FOUR, async (it) => {
      assert.equal(await it.cost(), 6000);
      assert.match(await it.text("time-value"), /^[\d.]+ (µs|ms)$/);
      await it.drag(9, [4.5, 0.5], [4.5, 3.5]);
      assert.equal(await it.cost(), 10_000);
      await it.tool("swamp");
      await it.drag(9, [4.5, 4.5]);
      assert.equal(await it.cost(), 17_000);
      await it.tool("wall");
      await it.drag(9, [4.5, 4.5]);
      assert.equal(await it.cost(), "No path");
      await it.drag(9, [4.5, 4.5]);
      assert.equal(await it.cost(), 17_000, "the swamp is back");
      await it.press("Clear");
      assert.equal(await it.cost(), 6000);
      for (const cost of [17_000, "No path", 17_000, 10_000, 6000]) {
        await it.press("Undo");
        assert.equal(await it.cost(), cost);
      }
      assert.ok(await it.page.locator("#undo").isDisabled());
      await it.press("Redo");
      assert.equal(await it.cost(), 10_000);
    }));

  test("the path follows a marker while it is dragged, and the marker stays on the map", () =>
    site.visit(FOUR, async (it) => {
      const [goal, nearer] = await it.pixels(9, [
        [7.5, 2.5],
        [3.5, 2.5],
      ]);
      await it.page.mouse.move(goal.x, goal.y);
      await it.page.mouse.down();
      await it.page.mouse.move(nearer.x, nearer.y);
      assert.equal(await it.cost(), 2000);
      await it.page.mouse.up();
      await it.drag(9, [1.5, 2.5], [-0.1, -0.3]);
      const { start, goal: end, walls } = await it.map();
      assert.deepEqual({ start, end }, { start: [0, 0], end: [3, 2] });
      assert.ok(!walls.join("").includes("#"));
    }));

  test("thin walls follow a line, links go one way, and the eraser takes both", () =>
    site.visit(FOUR, async (it) => {
      await it.tool("thin-wall");
      await it.drag(9, [4.05, 0.1], [3.95, 4.9]);
      assert.equal((await it.map()).thinWalls.length, 5);
      assert.equal(await it.cost(), "No path");
      await it.tool("link");
      await it.drag(9, [6.5, 2.5], [2.5, 2.5]);
      assert.equal(await it.cost(), "No path");
      await it.page.locator("#link-cost").fill("250");
      await it.drag(9, [2.5, 2.5]);
      await it.drag(9, [6.5, 2.5]);
      assert.equal(await it.cost(), 2250);
      await it.tool("erase");
      await it.drag(9, [2.5, 2.5]);
      assert.equal(await it.cost(), "No path");
      await it.drag(9, [3.5, 0.5]);
      assert.equal(await it.cost(), 10_000);
    }));

  test("each side of a hex that is drawn is the side that the library bars", async () => {
    for (const layout of ["odd-rows", "even-rows", "odd-columns", "even-columns"]) {
      const goal = layout.startsWith("odd") ? [0, 0] : [2, 2];
      const map = { width: 3, height: 3, start: [1, 1], goal, settings: { layout } };
      await site.visit(addressOf(map), async (it) => {
        const inRows = layout.endsWith("rows");
        const turn = (x, y) => (inRows ? [x, y] : [y, x]);
        const [across] = turn(3.5, Math.sqrt(3) + 2 / Math.sqrt(3));
        const centre = [layout.startsWith("odd") ? 2 : 1.5, Math.sqrt(3) / 2 + 1 / Math.sqrt(3)];
        await it.tool("thin-wall");
        for (let side = 0; side < 6; side++) {
          assert.notEqual(await it.cost(), "No path", `${layout} with ${side} sides`);
          const angle = (side * Math.PI) / 3;
          const [x, y] = [0.55 * Math.cos(angle), 0.55 * Math.sin(angle)];
          await it.drag(across, turn(centre[0] + x, centre[1] + y));
        }
        assert.equal(await it.cost(), "No path", layout);
      });
    }
  });

  test("a tower that would seal the maze is refused", () =>
    site.visit(field({ view: "towers" }), async (it) => {
      assert.equal(await it.text("view-value"), "43");
      await it.drag(9, [4.5, 0.5], [4.5, 4.5]);
      assert.match(await it.text("notice"), /a tower must leave a way/);
      assert.deepEqual((await it.map()).walls.map((row) => row[4]).join(""), "####.");
    }));

  test("a typed size is brought within limits, and undo restores what it cropped", () =>
    site.visit(FOUR, async (it) => {
      await it.set("width", 4);
      assert.equal(await it.cost(), 2000);
      await it.set("height", 9999);
      assert.equal((await it.map()).height, 256);
      await it.keys("Control+z", "Control+z");
      assert.equal(await it.cost(), 6000);
    }));

  test("the keyboard alone paints, links and moves the markers", () =>
    site.visit(FOUR, async (it) => {
      const tabTo = async (selector, key) => {
        for (
          let presses = 0;
          (await it.page.locator(`${selector}:focus`).count()) === 0;
          presses++
        ) {
          assert.ok(presses < 20, `${selector} is out of reach`);
          await it.keys(key);
        }
      };
      await tabTo("#board", "Tab");
      await it.keys("ArrowRight", "Control+ArrowUp");
      assert.equal(await it.text("cell"), "2, 0: ground");
      await it.page.keyboard.down("Space");
      await it.keys("Control+ArrowDown");
      await it.page.keyboard.up("Space");
      assert.equal(await it.cost(), "No path");

      await tabTo("[name=tool]", "Shift+Tab");
      await it.keys(...Array(6).fill("ArrowRight"));
      await tabTo("#board", "Tab");
      await it.keys("ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter");
      assert.equal(await it.cost(), 2000 + 1000 + 6000);
      await it.keys("ArrowRight", "g");
      assert.equal(await it.cost(), 4000);
      await it.keys("ArrowRight", "s");
      assert.equal(await it.cost(), 1000);

      await tabTo("[name=tool]", "Shift+Tab");
      await it.keys("ArrowLeft");
      await tabTo("#board", "Tab");
      await it.keys("Space", "ArrowLeft", "Space");
      assert.equal(await it.cost(), 3000);
      await it.keys("Control+z");
      assert.equal(await it.cost(), 1000);
    }));

  test("a finger paints and drags at a phone's width, where no scene overflows", () =>
    site.visit(
      FOUR,
      async (it) => {
        await it.swipe(9, [4.5, 0.5], [4.5, 2], [4.5, 3.5]);
        assert.equal(await it.cost(), 10_000);
        await it.swipe(9, [7.5, 2.5], [7.5, 3.5], [7.5, 4.5]);
        assert.equal(await it.cost(), 8000);
        for (const scene of await it.page.locator("#scenes button").allTextContents()) {
          await it.press(scene);
          await it.settle();
          const width = await it.page.evaluate(() => document.documentElement.scrollWidth);
          assert.equal(width, PHONE.viewport.width, scene);
        }
      },
      PHONE,
    ));
}
