// Serves the built site as `make playground` does, and works it in Chromium as a user would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** No test reads a clock. This only ends one that hangs. */
const PATIENCE_MILLISECONDS = 600_000;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** An address made by the documented format, and not by the page's own code. */
export function addressOf(map) {
  return `#v1.${deflateSync(JSON.stringify(map)).toString("base64url")}`;
}

/** Six steps from the start to the goal. */
export function field(settings = {}) {
  return addressOf({ width: 9, height: 5, start: [1, 2], goal: [7, 2], settings });
}

export function mapIn(address) {
  return JSON.parse(inflateSync(Buffer.from(address.split("#v1.")[1], "base64url")));
}

export async function startSite() {
  const server = spawn(
    "python3",
    ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", `${ROOT}/dist`, "0"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  process.on("exit", () => server.kill());
  const [greeting] = await once(server.stdout, "data");
  // In a folder, as on GitHub Pages.
  const url = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/playground/`;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu"],
    timeout: PATIENCE_MILLISECONDS,
  });

  return {
    /**
     * Runs `work` on a new page, which must throw nothing and load nothing from elsewhere.
     * `script` runs in the page before the page's own.
     */
    async visit(address, work, { script, ...device } = {}) {
      const context = await browser.newContext({
        reducedMotion: "reduce",
        permissions: ["clipboard-read", "clipboard-write"],
        ...DESKTOP,
        ...device,
      });
      try {
        const page = await context.newPage();
        const faults = [];
        page.setDefaultTimeout(PATIENCE_MILLISECONDS);
        page.on("pageerror", (error) => faults.push(error.message));
        page.on(
          "request",
          (request) => request.url().startsWith(url) || faults.push(request.url()),
        );
        page.on("response", (response) => response.status() < 400 || faults.push(response.url()));
        if (script) await page.addInitScript(script);
        await page.goto(url + address);
        await work(new Playground(page));
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

class Playground {
  constructor(page) {
    this.page = page;
  }

  /** Waits until the board shows the last edit. */
  async settle() {
    await this.page.waitForFunction(() => {
      const notice = document.getElementById("notice").textContent;
      if (/^astar_|^The library failed/.test(notice)) throw new Error(notice);
      return document.getElementById("stage").ariaBusy === "false";
    });
  }

  /** Waits until the page shows the entry that `action` leads to. */
  async arrive(action) {
    await this.settle();
    const stage = this.page.locator("#stage");
    const old = await stage.getAttribute("data-entry");
    await action();
    await this.page.locator(`#stage:not([data-entry="${old}"])`).waitFor();
  }

  /** "back", "forward" or "reload". */
  go(way) {
    if (way === "reload") return this.page.reload();
    return this.arrive(() => this.page.evaluate((way) => history[way](), way));
  }

  /** Opens an address in the same tab, as a link does. */
  follow(address) {
    return this.arrive(() => this.page.evaluate((hash) => location.assign(hash), address));
  }

  /** Whether all of an element is on screen, with nothing over its middle. */
  inView(locator) {
    return locator.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return top >= -1 && bottom <= innerHeight + 1 && element.contains(over);
    });
  }

  async text(id) {
    await this.settle();
    return this.page.locator(`#${id}`).textContent();
  }

  async cost() {
    const text = await this.text("cost-value");
    return text === "No path" ? text : Number(text.replaceAll(",", ""));
  }

  async press(name) {
    await this.settle();
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async tool(name) {
    await this.page.locator(`[name=tool][value=${name}]`).check();
  }

  async set(name, value) {
    await this.settle();
    const control = this.page.locator(`[name=${name}]`);
    if ((await control.count()) > 1)
      await this.page.locator(`[name=${name}][value=${value}]`).check();
    else if (typeof value === "boolean") await control.setChecked(value);
    else if (typeof value === "string") await control.selectOption(value);
    else {
      await control.fill(String(value));
      await control.blur();
    }
  }

  /** What a button puts on the clipboard. */
  async copied(id) {
    await this.settle();
    await this.page.evaluate((id) => document.getElementById(id).classList.remove("copied"), id);
    await this.page.locator(`#${id}`).click();
    await this.page.locator(`#${id}.copied`).waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async map() {
    return mapIn(await this.copied("share"));
  }

  /** Turns [x, y] in cells into pixels, on a board that is `across` cells wide. */
  async pixels(across, spots) {
    await this.settle();
    await this.page.locator("#board").scrollIntoViewIfNeeded();
    const box = await this.page.locator("#board").boundingBox();
    const scale = box.width / across;
    return spots.map(([x, y]) => ({ x: box.x + x * scale, y: box.y + y * scale }));
  }

  async drag(across, ...spots) {
    const [first, ...rest] = await this.pixels(across, spots);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async swipe(across, ...spots) {
    const [first, ...rest] = await this.pixels(across, spots);
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  }

  async keys(...keys) {
    await this.settle();
    for (const key of keys) await this.page.keyboard.press(key);
  }
}
