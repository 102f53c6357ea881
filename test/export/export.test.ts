import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { beforeAll, expect, test } from "vitest";
import { toCsv } from "../../src/export/csv.js";
import { EXPORT_PARTS, exportFiles } from "../../src/export/files.js";
import { fit } from "../../src/fit.js";
import { type Result, summariseFit } from "../../src/result.js";
import { chainGraphRows } from "../support/chain-graph.js";
import { scratchFolder } from "../support/command.js";

const NAMES = ["<script>", "=1+1", 'a,"b"', "蛋白质", "x[1] & y", "@sum"];
const GROUPS = ["../up", "-up"];

const runs = (program, ...args) => spawnSync(program, args).status === 0;
const hasPosterior = runs("Rscript", "-e", "library(posterior)");
const hasIgraph = runs("/usr/bin/python3", "-c", "import igraph");

let result: Result;
beforeAll(async () => {
  const first = chainGraphRows({ rows: 400, names: NAMES });
  const second = chainGraphRows({ rows: 400, names: NAMES, seed: 2, changes: [[1, 2, 0]] });
  result = await fit(
    { [GROUPS[0]]: first, [GROUPS[1]]: second },
    { groups: GROUPS, chains: 2, warmup: 200, draws: 301 },
  );
});

const textOf = (file) => [...file.text].join("");
const cellsOf = (text) => Papa.parse(text, { delimiter: ",", newline: "\n" }).data.slice(0, -1);

/** What a program prints in a folder that holds the exported parts. */
function readBy(parts, program, ...args) {
  const cwd = scratchFolder();
  for (const file of exportFiles(result, parts)) writeFileSync(join(cwd, file.name), textOf(file));
  const run = spawnSync(program, args, { cwd, encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } });
  expect(run.status, run.stderr).toBe(0);
  return run.stdout;
}

test("any text survives CSV, and none can start a formula", () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ,"a1é'), minLength: 1 });
  fc.assert(
    fc.property(text, (name) => {
      const [, [cell, number]] = cellsOf(toCsv([{ name, value: -1.5 }]));
      expect([name, `'${name}`]).toContain(cell);
      if (/^\s*[=+\-@]/.test(cell)) expect(Number(cell)).not.toBeNaN();
      expect(number).toBe("-1.5");
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("every file has a safe name of its own, its stated opening, and rows of one length without formulas", () => {
  const files = exportFiles(result, EXPORT_PARTS);
  expect(new Set(files.map((file) => file.name)).size).toBe(files.length);
  for (const file of files) {
    const text = textOf(file);
    expect(file.name).toMatch(/^\w[\w.-]*$/);
    expect(text.slice(0, file.opening.length)).toBe(file.opening);
    expect(text).not.toMatch(/NaN|undefined|Infinity/);
    if (!file.name.endsWith(".csv")) continue;
    const rows = cellsOf(text);
    expect(new Set(rows.map((row) => row.length)).size, file.name).toBe(1);
    expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  }
});

test("a matrix file holds the summary's numbers under the variables' names", () => {
  const [header, ...rows] = cellsOf(textOf(exportFiles(result, ["matrices"])[0]));
  expect(header).toEqual(["partial-correlation", "<script>", "'=1+1", 'a,"b"', "蛋白质", "x[1] & y", "'@sum"]);
  expect(rows.map((row) => row.slice(1).map(Number))).toEqual(result.groups[0].partialCorrelation);
});

test("truth values are written as R reads them, and undefined ones as empty cells", () => {
  expect(toCsv([{ listed: true, selected: false, estimate: null }])).toBe("listed,selected,estimate\nTRUE,FALSE,\n");
});

test("one group has no differences to export", () => {
  const single = summariseFit(result, { showGroups: [GROUPS[0]] });
  expect(exportFiles(single).map((file) => file.name)).not.toContain("differences.csv");
  expect(() => exportFiles(single, ["differences"])).toThrow(/two groups/);
});

test.skipIf(!hasIgraph)("igraph reads the GraphML, names and all", () => {
  const script = `
import glob, igraph, json
graphs = [igraph.Graph.Read_GraphML(path) for path in sorted(glob.glob("*.graphml"))]
print(json.dumps([[g["name"], g.vs["name"], [[g.vs[e.tuple]["name"], e["estimate"]] for e in g.es]] for g in graphs]))`;
  const graphs = JSON.parse(readBy(["graphml"], "/usr/bin/python3", "-c", script));
  const edges = (list) => list.map(({ pair, estimate }) => [pair, estimate]);
  expect(graphs).toEqual([
    ["-up minus ../up", NAMES, edges(result.comparisons[0].differences)],
    ...result.groups.map((group) => [group.name, NAMES, edges(group.edges)]),
  ]);
});

test.skipIf(!hasPosterior)("R's posterior reads the draws, and finds the summary's diagnostics in the traces", () => {
  const script = `
read <- function(path) posterior::as_draws_df(read.csv(path, check.names = FALSE))
draws <- read("draws.csv")
traces <- posterior::summarise_draws(read("traces.csv"), "rhat", "ess_bulk")
cat(sprintf("%.12f", c(posterior::nchains(draws), posterior::nvariables(draws), mean(draws[[1]]),
  max(traces$rhat, na.rm = TRUE), min(traces$ess_bulk, na.rm = TRUE))))`;
  const found = readBy(["draws", "traces"], "Rscript", "-e", script).split(" ").map(Number);
  const { maxRhat, minEss } = result.diagnostics;
  const expected = [2, 42, result.groups[0].partialCorrelation[0][1], maxRhat, minEss];
  expect(found).toEqual(expected.map((value) => expect.closeTo(value, 5)));
});
