import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { VIEW } from "../src/report/view-bundle.js";
import { BUILD } from "./support/command.js";

const built = (file) => readFileSync(join(BUILD, file), "utf8");

test.each([
  ["the package", built("THIRD-PARTY-NOTICES.txt"), ["preact", "zod", "workerpool", "assemblyscript"]],
  ["the app", built("app/index.html"), ["preact", "zod", "workerpool", "comlink"]],
  ["a report", VIEW.script, ["preact", "@observablehq/plot", "internmap", "papaparse"]],
])("%s carries the licences of what is bundled in it", (_, text, packages) => {
  const headings = text.match(/==== [@\w][-@\w/., ]+/g).join();
  for (const name of packages) expect(headings).toContain(` ${name} `);
  expect(text.includes("Permission is hereby granted")).toBe(true);
});
