// One browser serves all the suites, since starting it takes longer than most tests.

import { after } from "node:test";
import { startSite } from "./browser.js";
import addresses from "./suites/addresses.js";
import answers from "./suites/answers.js";
import crowds from "./suites/crowds.js";
import editing from "./suites/editing.js";
import tools from "./suites/tools.js";
import work from "./suites/work.js";

const site = await startSite();
after(() => site.stop());
for (const suite of [editing, work, tools, addresses, answers, crowds]) suite(site);
