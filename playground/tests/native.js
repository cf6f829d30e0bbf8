// Holds the page against the native library, through the C program that it offers to copy.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ROOT } from "./browser.js";

/** The lines that the listing prints. */
export async function runListing(playground) {
  const source = await playground.copied("copy");
  const [library, program] = [`${ROOT}/target/release`, `${ROOT}/build/playground/listing`];
  const warnings = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"];
  const link = [`-L${library}`, `-Wl,-rpath,${library}`, "-lastar", "-o", program];
  execFileSync("cc", ["-std=c99", ...warnings, `-I${ROOT}/include`, "-xc", "-", ...link], {
    input: source,
  });
  return execFileSync(program, { encoding: "utf8" }).trim().split("\n");
}

/** Returns the name of the search's status. */
export async function assertSameAsNative(playground) {
  const figure = async (id) => (await playground.text(id)).replace(/(?<=\d),(?=\d)/g, "").trim();
  const [cost, view] = [await figure("cost"), await figure("view")];
  const [first, ...rest] = await runListing(playground);
  const context = `in ${await playground.page.evaluate(() => location.hash)}`;

  const [, number, kind, points] = /^(\d+) (.*), (\d+) points?$/.exec(cost) ?? [];
  const statuses = { "path cost": "ASTAR_OK", "cost to the closest spot": "ASTAR_PARTIAL" };
  const status = cost.startsWith("No path") ? "ASTAR_NO_PATH" : statuses[kind];
  assert.equal(first, `${status}: cost ${number ?? 0}, ${points ?? 0} points`, context);
  if (view !== "") assert.equal(rest.at(-1), view, context);
  return status;
}
