// Plays the opening scene, and writes its map as numbered PNG files to the folder that is given.

import { writeFileSync } from "node:fs";
import { startSite } from "./browser.js";
import { controlTicks } from "./ticks.js";

const TICKS_A_FRAME = 2;
/** The width of the scene, in cells. */
const ACROSS = 96;
const [, , folder] = process.argv;

/** Runs in the page, and gives a PNG in base64 for each frame. */
async function record([frames, ticks]) {
  const [ground, board] = document.querySelectorAll("canvas");
  const { width, height } = ground;
  const both = Object.assign(document.createElement("canvas"), { width, height });
  const context = both.getContext("2d", { willReadFrequently: true });
  const pictures = [];
  while (pictures.length < frames) {
    window.allowed = ticks;
    while (window.allowed > 0) await window.nextFrame();
    for (const layer of [ground, board]) context.drawImage(layer, 0, 0);

    // Soft edges would treble the file. Each pixel takes the nearest of the colours that have filled an area.
    const image = context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const flat = (colour, i) =>
      [1, 2, width, width + 1, 2 * width].every((step) => pixels[i + step] === colour);
    window.palette ??= new Set();
    const { palette } = window;
    pixels.forEach((colour, i) => {
      if (!palette.has(colour) && flat(colour, i)) palette.add(colour);
    });
    const gap = (a, b) =>
      Math.hypot(...[0, 8, 16].map((bit) => ((a >> bit) & 255) - ((b >> bit) & 255)));
    const nearest = new Map();
    pixels.forEach((colour, i) => {
      if (palette.has(colour)) return;
      if (!nearest.has(colour))
        nearest.set(
          colour,
          [...palette].reduce((a, b) => (gap(b, colour) < gap(a, colour) ? b : a)),
        );
      pixels[i] = nearest.get(colour);
    });
    context.putImageData(image, 0, 0);
    pictures.push(both.toDataURL().split(",")[1]);
  }
  return pictures;
}

async function play(it) {
  const { mouse } = it.page;
  let frame = 0;
  const film = async (frames) => {
    for (const picture of await it.page.evaluate(record, [frames, TICKS_A_FRAME])) {
      writeFileSync(`${folder}/${String(frame++).padStart(4, "0")}.png`, picture, "base64");
    }
  };
  const drag = async (frames, ...ends) => {
    const [from, to] = await it.pixels(ACROSS, ends);
    await mouse.move(from.x, from.y);
    await mouse.down();
    for (let i = 1; i <= frames; i++) {
      await mouse.move(
        from.x + ((to.x - from.x) * i) / frames,
        from.y + ((to.y - from.y) * i) / frames,
      );
      await film(1);
    }
    await mouse.up();
    await mouse.move(0, 0);
  };

  await it.tool("wall");
  await it.press("Walk");
  await film(45);
  await drag(8, [59, 25], [61, 33]);
  await film(127);
}

const site = await startSite();
await site.visit("", play, { viewport: { width: 1028, height: 800 }, script: controlTicks });
await site.stop();
