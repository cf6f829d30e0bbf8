import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addressOf, mapIn, ROOT } from "../browser.js";

const SMALL = { width: 3, height: 2, start: [0, 0], goal: [2, 0] };

/** As version 1 wrote it. It must open in every later playground: never make it anew. */
const RELEASED =
  "#v1.eJxNkE1OAzEMhe_y2FpRQlup8jHYsBjNIkzNTESaQOLpUKreHSWqBN5Y7_mT_27YwkkX8IGwSJgXBe8IVX1R8GDJjoQ5-wge9l1UUQ1pruAbor_mVcGoX6svUkE454tUMN7zWkCoi_8UMKZckpQOiJYwgXH2afGqPjVMr7Fhp1BkUhAuQTYwik-ztPqn31Kb0_ci1PAjYEc4h_TSmS789594W0-zKPhI0LxJ6eaaglawbR36rVpWIUwxV6kPeSdsPsYKHmDMkzGgf9kYg5GgUooPqTGuBQju-ZHd_mg7s4T0-ug07MhSe-BIiCF9dM-Rox05Olg7jvdfSa52_A";

export default function addresses(site) {
  test("the address follows an edit, and opens as the same map", async () => {
    let address, map, cost;
    await site.visit("", async (it) => {
      await it.press("Tactics");
      await it.drag(19.5, [5, 6.6]);
      await it.set("maxRange", 4);
      await it.settle();
      [map, cost] = [await it.map(), await it.cost()];
      await it.set("budget", 9);
      await it.page.waitForURL(({ hash }) => mapIn(hash).settings.budget === 9);
      address = new URL(it.page.url()).hash;
    });
    await site.visit(address, async (it) => {
      assert.equal(await it.cost(), cost);
      assert.deepEqual(await it.map(), { ...map, settings: { ...map.settings, budget: 9 } });
    });
  });

  test("an address of version 1 opens", () =>
    site.visit(RELEASED, async (it) => {
      assert.equal(await it.cost(), 4500);
      const stored = mapIn(RELEASED);
      const later = { crowd: "free", job: "stream" };
      assert.deepEqual(await it.map(), { ...stored, settings: { ...stored.settings, ...later } });
    }));

  test("the manual's map opens, with the cost that it gives", () => {
    const manual = readFileSync(`${ROOT}/docs/playground.md`, "utf8");
    return site.visit(addressOf(JSON.parse(/```json(.*?)```/s.exec(manual)[1])), async (it) => {
      assert.equal(await it.text("cost-value"), /This path costs ([\d,]+)\./.exec(manual)[1]);
    });
  });

  test("a damaged address names its fault, and costs neither the map nor the address", () => {
    const whole = addressOf(SMALL);
    const changed = (members) => addressOf({ ...SMALL, ...members });
    const faults = [
      [whole.slice(0, -6), /cut short or changed/],
      [`${whole.slice(0, 30)}AAAA${whole.slice(34)}`, /cut short or changed/],
      [`${whole})`, /cut short or changed/],
      ["#maze", /must start with "#v1."/],
      [whole.replace("v1", "v2"), /format version 2, and this playground reads version 1/],
      [`#v1.${"A".repeat(65_536)}`, /more than the 65,536 characters/],
      [changed({ padding: " ".repeat(5 << 20) }), /1 MiB unpacked/],
      [addressOf(null), /the map must be an object/],
      [changed({ width: 257 }), /the width must be a whole number from 1 to 256/],
      [changed({ goal: [3, 0] }), /the x of the goal must be a whole number from 0 to 2/],
      [changed({ walls: ["..."] }), /the walls must be 2 rows of 3 characters/],
      [changed({ terrain: ["111", "131"] }), /the terrain must be .* from "01248"/],
      [changed({ links: [[0, 0, 1, 1, 0]] }), /a link's cost must be/],
      [changed({ links: [[1, 1, 1, 1, 5]] }), /a link must join two different cells/],
      [changed({ links: Array(257).fill([0, 0, 1, 1, 5]) }), /number of links must be/],
      [changed({ thinWalls: [[0, 0]] }), /the x of a thin wall/],
      [changed({ towers: [[0, 0, 2]] }), /each cell of a tower must be a wall/],
      [changed({ settings: { moves: "six" } }), /moves must be one of eight, four/],
      [changed({ settings: { units: 1e9 } }), /units must be a whole number from 0 to 5000/],
      [changed({ settings: { "<b>x</b>": 1 } }), /there is no setting "<b>x<\/b>"/],
    ];
    return site.visit(whole, async (it) => {
      await it.settle();
      for (const [address, message] of faults) {
        await it.follow(address);
        assert.match(await it.text("notice"), message);
        assert.equal(await it.cost(), 2000);
        assert.equal(new URL(it.page.url()).hash, address);
      }
    });
  });

  test("what an address holds in vain is named, and the rest opens", () =>
    site.visit(
      addressOf({ ...SMALL, wals: [".#.", "..."], thinWalls: [[0, 0, 2, 0]] }),
      async (it) => {
        assert.match(await it.text("notice"), /^Left out of this address: "wals"\. .* walls,/);
        assert.match(await it.text("why-layout"), /not neighbours here: 1/);
        assert.equal(await it.cost(), 2000);
      },
    ));

  test("a page opened at a damaged address says so, and still works", () =>
    site.visit("#v1.eJyr", async (it) => {
      assert.match(await it.text("notice"), /^This address is damaged/);
      assert.ok((await it.cost()) > 0);
      assert.equal(new URL(it.page.url()).hash, "#v1.eJyr");
    }));

  test("a map that outgrows the address says so", () => {
    const dice = createHash("shake256", { outputLength: 1 << 20 })
      .update("map")
      .digest();
    const rows = (alphabet, offset) =>
      Array.from({ length: 256 }, (_, y) => {
        const bytes = dice.subarray(offset + 256 * y, offset + 256 * (y + 1));
        return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
      });
    const thinWalls = Array.from({ length: 20_000 }, (_, i) => {
      const [x, y] = dice.subarray(200_000 + 2 * i);
      return [x, y, x ^ 1, y];
    });
    const noisy = { ...SMALL, width: 256, height: 256, walls: rows(".#", 0) };
    const withWalls = (count) =>
      addressOf({ ...noisy, terrain: rows("01248", 70_000), thinWalls: thinWalls.slice(0, count) });
    let count = 0;
    for (let step = 1 << 13; step >= 1; step /= 2) {
      if (withWalls(count + step).length < 65_300) count += step;
    }
    return site.visit(withWalls(count), async (it) => {
      assert.equal(await it.text("notice"), "");
      await it.tool("thin-wall");
      for (const y of [50, 100, 150]) await it.drag(256, [0, y], [255, y + 30]);
      await it.press("Copy link");
      await it.page.locator("#notice:not(:empty)").waitFor();
      assert.match(await it.text("notice"), /This map takes more than the 65,536 characters/);
    });
  });
}
