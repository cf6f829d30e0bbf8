// Each tool and setting does what it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, field, PHONE } from "../browser.js";
import { assertSameAsNative } from "../native.js";

const HEX_PITCH = Math.sqrt(3) / 2;

/** Keeps the last text that was drawn on the map, each at its share of the map's width and height. */
function recordLabels() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      this.canvas.labels = [];
      clearRect.apply(this, area);
    },
    fillText(text, x, y) {
      this.canvas.labels.push({
        text,
        x: x / this.canvas.clientWidth,
        y: y / this.canvas.clientHeight,
      });
      fillText.call(this, text, x, y);
    },
  });
}

async function labels(it) {
  await it.settle();
  return it.page.locator("#ground").evaluate((canvas) => canvas.labels);
}

/** A clock of whole milliseconds, in a world where a search takes 20 µs and a frame any time. */
function coarseClock() {
  let microseconds = 0;
  performance.now = () => {
    microseconds += 0.1;
    return Math.floor(microseconds / 1000);
  };
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (work) =>
    requestAnimationFrame((time) => {
      microseconds += 16_370;
      work(time);
    });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (bytes) => {
    const { exports } = (await instantiate(bytes)).instance;
    const astar_find_into = (...values) => {
      microseconds += 20;
      return exports.astar_find_into(...values);
    };
    return { instance: { exports: { ...exports, astar_find_into } } };
  };
}

export default function tools(site) {
  for (const [hand, device] of [
    ["drag", {}],
    ["swipe", PHONE],
  ]) {
    test(`a thin wall down squares has no hole or rung, off the line too (${hand})`, () =>
      site.visit(
        addressOf({ width: 16, height: 10, start: [1, 5], goal: [14, 5] }),
        async (it) => {
          const line = Array.from({ length: 10 }, (_, y) => `7,${y} 8,${y}`);
          const wobbling = Array.from({ length: 10 }, (_, y) => [y % 3 === 1 ? 7.4 : 8.4, y + 0.5]);
          const aside = (x, from, to) => [from, to].map((y) => [x, y]);
          await it.tool("thin-wall");
          for (const stroke of [aside(8.42, 0.1, 9.9), aside(7.58, 9.5, 0.5), wobbling]) {
            await it[hand](16, ...stroke);
            const sides = (await it.map()).thinWalls.map(([a, b, c, d]) =>
              [`${a},${b}`, `${c},${d}`].sort().join(" "),
            );
            assert.deepEqual(sides.sort(), line);
            await it[hand](16, ...stroke.toReversed());
            assert.deepEqual((await it.map()).thinWalls, [], "a stroke along it removes it");
          }
        },
        device,
      ));
  }

  test("a thin wall at any slope parts the map, and needs each of its sides", () =>
    site.visit(field(), async (it) => {
      for (const layout of ["squares", "odd-rows", "even-rows", "odd-columns", "even-columns"]) {
        const map = { width: 10, height: 6, start: [0, 3], goal: [9, 3], settings: { layout } };
        const long = (cells) => (cells - 1) * HEX_PITCH + 2 / Math.sqrt(3);
        const extents = { squares: [10, 6], rows: [10.5, long(6)], columns: [long(10), 6.5] };
        const [across, down] = extents[layout.split("-").at(-1)];
        await it.follow(addressOf(map));
        await it.tool("thin-wall");
        for (const [top, bottom] of [
          [4.5, 4.5],
          [5.2, 5.3],
          [2.4, 7.1],
        ]) {
          await it.drag(across, [top, 0.05], [bottom, down - 0.05]);
          assert.equal(await it.cost(), "No path", `${layout} from ${top}`);
          const { thinWalls } = await it.map();
          const parted = sidesOfWall(thinWalls, map);
          assert.ok(thinWalls.every(parted), `${layout} from ${top}: ${JSON.stringify(thinWalls)}`);
          await it.press("Undo");
        }
      }
    }));

  test("a setting that cannot apply says why, and hexes show the rules in force", () =>
    site.visit(field({ moves: "four", size: 2, metric: "euclidean" }), async (it) => {
      const reasons = async () => {
        await it.settle();
        const pairs = await it.page
          .locator("#settings :is(input, select):disabled")
          .evaluateAll((all) =>
            all.map((control) => {
              const reason = document.getElementById(control.getAttribute("aria-describedby"));
              return [control.name, reason.checkVisibility() && reason.textContent];
            }),
          );
        assert.ok(
          pairs.every(([, reason]) => reason),
          JSON.stringify(pairs),
        );
        return Object.fromEntries(pairs);
      };
      const shown = (name) => it.page.locator(`[name=${name}] :checked`).textContent();
      assert.match((await reasons()).sight, /Raise this/);
      await it.set("layout", "odd-rows");
      await it.set("maxRange", 2);
      await it.set("shape", "taut");
      const onHexes = await reasons();
      assert.match(onHexes.moves, /six moves.* its size is 2 again/);
      assert.match(onHexes.metric, /number of steps/);
      assert.match(await it.text("why-shape"), /gives the corners/);
      assert.deepEqual([await shown("moves"), await shown("metric")], ["Six", "Steps"]);
      await it.set("layout", "squares");
      assert.deepEqual(
        [await shown("moves"), await shown("metric")],
        ["Four", "Euclidean (circle)"],
      );
    }));

  test('"No path" says where the unit does not fit', () =>
    site.visit(field(), async (it) => {
      const cases = [
        [{ goal: [4, 0] }, "the unit does not fit on its goal"],
        [
          { start: [4, 1], walls: [".....", "...#.", "...#."] },
          "the unit does not fit on its start",
        ],
        [{ start: [0, 2], goal: [4, 0] }, "the unit does not fit on its start or goal"],
        [{ walls: ["..#..", "..#..", "..#.."], goal: [3, 0] }, "to the goal"],
        [{ settings: { size: 2, minRange: 9, maxRange: 9 } }, "no position meets the range"],
      ];
      const map = { width: 5, height: 3, start: [0, 0], goal: [1, 0], settings: { size: 2 } };
      for (const [members, caption] of cases) {
        await it.follow(addressOf({ ...map, ...members }));
        assert.equal(await it.text("cost"), `No path ${caption}`);
      }
    }));

  test("a scene hands out its tool, and a reload keeps its hint and the brush", () =>
    site.visit(field(), async (it) => {
      await it.tool("forest");
      await it.press("Tower defence");
      const before = await it.map();
      await it.drag(15, [9.5, 6.5]);
      const after = await it.map();
      assert.deepEqual([after.towers, after.terrain], [[[9, 6, 1]], before.terrain]);
      await it.tool("forest");
      assert.match(await it.text("hint"), /^Paint forest/);

      await it.press("RTS maze");
      await it.page.locator("#brush").selectOption("7");
      const hint = await it.text("hint");
      await it.go("reload");
      assert.equal(await it.text("hint"), hint);
      assert.match(hint, /narrow doors/);
      assert.equal(await it.page.locator("#brush").inputValue(), "7");
    }));

  test("the places for a tower are those where one can be built", () =>
    site.visit(field(), async (it) => {
      await it.press("Tower defence");
      await it.set("tower", 2);
      assert.equal(await it.text("view-value"), "84");
      await assertSameAsNative(it);

      // The goal is an island, which is seen only along the middle row.
      const walls = ["...##", ".....", "...##"];
      const terrain = ["11111", "11101", "11111"];
      const settings = { view: "towers", maxRange: 2, sight: true };
      const map = { width: 5, height: 3, start: [0, 1], goal: [4, 1], walls, terrain, settings };
      await it.follow(addressOf(map));
      const counted = Number(await it.text("view-value"));
      await assertSameAsNative(it);
      await it.page.locator("#board").focus();
      await it.keys("Control+ArrowLeft", "Control+ArrowUp");
      let built = 0;
      for (let cell = 0; cell < 15; cell++) {
        await it.keys("Space");
        assert.notEqual(await it.cost(), "No path", `cell ${cell}`);
        if (await it.page.locator("#undo").isEnabled()) built++;
        await it.keys(
          "Control+z",
          ...(cell % 5 < 4 ? ["ArrowRight"] : ["ArrowDown", "Control+ArrowLeft"]),
        );
      }
      assert.deepEqual([built, counted], [8, 8]);
    }));

  test("for a large unit, links, markers and numbers lie where the pointer is", () =>
    site.visit(
      addressOf({
        width: 12,
        height: 6,
        start: [0, 0],
        goal: [9, 3],
        settings: { size: 3, view: "range", budget: 1 },
      }),
      async (it) => {
        const [zero] = await labels(it);
        assert.equal(zero.text, "0");
        assert.ok(Math.hypot(12 * zero.x - 1.5, 6 * zero.y - 1.5) < 0.2);
        await it.tool("link");
        await it.drag(12, [4.5, 1.5], [11.9, 5.9]);
        assert.deepEqual((await it.map()).links, [[3, 0, 9, 3, 1000]]);
        await it.tool("erase");
        await it.drag(12, [3.5, 0.5]);
        assert.equal((await it.map()).links.length, 1);
        await it.drag(12, [4.5, 1.5]);
        await it.keys(
          "Control+ArrowRight",
          "ArrowLeft",
          "ArrowLeft",
          "ArrowDown",
          "ArrowDown",
          "g",
        );
        const { links, goal } = await it.map();
        assert.deepEqual({ links, goal }, { links: [], goal: [7, 1] });
      },
      { script: recordLabels },
    ));

  test("a half-made link goes with the map that it was begun on", () =>
    site.visit(field(), async (it) => {
      const changes = [
        () => it.press("Undo"),
        () => it.press("Redo"),
        () => it.press("Clear"),
        () => it.keys("Control+z"),
        () => it.set("size", 2),
      ];
      await it.drag(9, [4.5, 0.5]);
      await it.tool("link");
      for (const change of changes) {
        await it.drag(9, [2.5, 3.5]);
        await change();
        await it.drag(9, [6.5, 3.5]);
        await it.keys("Escape");
        assert.deepEqual((await it.map()).links, [], String(change));
      }
    }));

  test("the keyboard's readout follows each stroke at once", () =>
    site.visit(field(), async (it) => {
      await it.keys("Tab");
      await it.page.locator("#board").focus();
      for (const [key, readout] of [
        ["ArrowUp", "1, 1: ground"],
        ["Space", "1, 1: wall"],
        ["Control+z", "1, 1: ground"],
        ["g", "1, 1: ground, goal"],
      ]) {
        await it.keys(key);
        assert.equal(await it.text("cell"), readout);
      }
    }));

  test("the range holds no value but those that it shows", () =>
    site.visit(field({ minRange: 9, maxRange: 2, sight: true }), async (it) => {
      for (const [name, value, expected] of [
        ["maxRange", 5, [2, 5, true]],
        ["minRange", 7, [7, 7, true]],
        ["maxRange", 0, [0, 0, false]],
        ["maxRange", 8, [0, 8, false]],
      ]) {
        await it.set(name, value);
        const { minRange, maxRange, sight } = (await it.map()).settings;
        assert.deepEqual([minRange, maxRange, sight], expected);
        assert.equal(await it.page.locator("[name=minRange]").inputValue(), String(minRange));
      }
    }));

  for (const viewport of [PHONE.viewport, { width: 740, height: 360 }]) {
    test(`at ${viewport.width} px, the map and its cost stay in view beside each setting`, () =>
      site.visit(
        field(),
        async (it) => {
          await it.press("Tactics");
          assert.ok((await labels(it)).length > 20, "the move's numbers are drawn");
          for (const control of await it.page
            .locator("#settings :is(input, select):visible:enabled")
            .all()) {
            await control.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
            for (const part of [control, it.page.locator("#board"), it.page.locator("#cost")]) {
              assert.ok(
                await it.inView(part),
                `${part} beside ${await control.getAttribute("name")}`,
              );
            }
          }
          await it.page.locator("footer").scrollIntoViewIfNeeded();
          await it.follow("#v1.eJyr");
          const { y } = await it.page.locator("#notice:not(:empty)").boundingBox();
          assert.ok(y >= 0 && y < 100, "a message is on screen");
        },
        { ...PHONE, viewport, script: recordLabels },
      ));
  }

  test("a finger that starts beside a marker paints", () =>
    site.visit(
      addressOf({ width: 20, height: 10, start: [3, 5], goal: [16, 5] }),
      async (it) => {
        await it.swipe(20, [4.5, 5.5], [4.5, 7.5]);
        const { start, walls } = await it.map();
        assert.deepEqual([start, walls[5][4]], [[3, 5], "#"]);
        const css = await (
          await it.page.request.get(new URL("style.css", it.page.url()).href)
        ).text();
        assert.match(
          css,
          /-webkit-user-select: none/,
          "in Safari, a long press would select the map",
        );
      },
      PHONE,
    ));

  test("a clock of whole milliseconds gives the right time", () =>
    site.visit(
      field(),
      async (it) => {
        await it.page.locator("#time-caption", { hasText: /1,0\d\d repeats/ }).waitFor();
        assert.equal(await it.text("time-value"), "20 µs");
      },
      { script: coarseClock },
    ));
}

/** Floods from the start, and tells of a thin wall whether it has the flood on just one side. */
function sidesOfWall(thinWalls, { width, height, start, settings: { layout } }) {
  const walls = new Set(
    thinWalls.flatMap(([a, b, c, d]) => [`${[a, b, c, d]}`, `${[c, d, a, b]}`]),
  );
  const beside = (x, y) => {
    const straight = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    if (layout === "squares") return straight;
    const inRows = layout.endsWith("rows");
    const lean = (inRows ? y : x) % 2 === Number(layout.startsWith("odd")) ? 1 : -1;
    return [
      ...straight,
      ...[-1, 1].map((way) => (inRows ? [x + lean, y + way] : [x + way, y + lean])),
    ];
  };
  const flooded = new Set([`${start}`]);
  for (const cell of flooded) {
    for (const [x, y] of beside(...cell.split(",").map(Number))) {
      const onMap = x >= 0 && y >= 0 && x < width && y < height;
      if (onMap && !walls.has(`${cell},${x},${y}`)) flooded.add(`${x},${y}`);
    }
  }
  return ([a, b, c, d]) => flooded.has(`${a},${b}`) !== flooded.has(`${c},${d}`);
}
