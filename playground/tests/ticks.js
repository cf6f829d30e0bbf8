// Runs the page's crowd for an exact number of ticks, however busy the machine is, and watches it.

/** Runs in the page: time stands still but for `window.allowed` ticks, and each step is recorded. */
export function controlTicks() {
  const { requestAnimationFrame } = window;
  let time = 0;
  window.allowed = 0;
  let running = false;
  window.requestAnimationFrame = (work) =>
    requestAnimationFrame(() => {
      // The first frame after a pause only sets the page's clock. A hair more is for rounding.
      if (running) time += (1000 * Math.min(window.allowed, 3)) / 30 + 1e-6;
      running = window.allowed > 0;
      work(time);
    });
  window.nextFrame = () => new Promise(requestAnimationFrame);

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (bytes) => {
    const { exports } = (await instantiate(bytes)).instance;
    const count = exports.memory.grow(1) << 16;
    const words = (pointer, length) => new Int32Array(exports.memory.buffer, pointer, length);
    const posesOf = (crowd) => {
      const first = exports.astar_crowd_poses(crowd, count);
      return Array.from({ length: words(count, 1)[0] }, (_, id) => {
        const [placeX, placeY, , , x, y, state] = words(first + 32 * id, 8);
        return { place: [placeX / 65_536, placeY / 65_536], x, y, state };
      }).filter(({ state }) => state !== 0);
    };
    const watched = {
      astar_crowd_new(grid, kind) {
        const crowd = exports.astar_crowd_new(grid, kind);
        window.poses = () => posesOf(crowd);
        return crowd;
      },
      astar_crowd_step(crowd, budget) {
        const status = exports.astar_crowd_step(crowd, budget);
        window.allowed--;
        window.hash = () => BigInt.asUintN(64, exports.astar_crowd_hash(crowd)).toString(16);
        window.steps?.push(posesOf(crowd));
        return status;
      },
    };
    return { instance: { exports: { ...exports, ...watched } } };
  };
}

/** Lets a paused page walk for so many ticks. Gives the poses after each, if asked. */
export async function run(playground, ticks, record = false) {
  await playground.settle();
  const steps = await playground.page.evaluate(
    async ([ticks, record]) => {
      const pause = document.getElementById("pause");
      window.steps = record ? [] : undefined;
      window.allowed = ticks;
      pause.click();
      while (window.allowed > 0) {
        const notice = document.getElementById("notice").textContent;
        if (/^astar_|^The library failed/.test(notice)) throw new Error(notice);
        await window.nextFrame();
      }
      pause.click();
      return window.steps;
    },
    [ticks, record],
  );
  await playground.settle();
  return steps;
}

export async function poses(playground) {
  await playground.settle();
  return playground.page.evaluate(() => window.poses());
}
