import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fit } from "../../src/fit.js";
import { scoreFit, simulate } from "../../src/simulate/index.js";
import { cellsOf } from "../../src/study/cells.js";
import { parseDesign } from "../../src/study/design.js";
import { PRESETS, reportStudy, runStudy } from "../../src/study/index.js";
import { runCell } from "../../src/study/run-cell.js";
import { parseShard } from "../../src/study/shards.js";
import { scratchFolder } from "../support/command.js";

const DESIGN = {
  variables: [6],
  rows: [60, [80, 40]],
  models: ["lasso"],
  fit: { chains: 1, warmup: 20, draws: 100 },
  replicates: 3,
  outputs: ["power", "losses"],
};

const idsOf = (design) => cellsOf(parseDesign(design)).map((cell) => cell.id);
const run = (design, folder, control = {}) => runStudy(design, folder, { threads: 1, ...control });
const cellFiles = (folder) => readdirSync(join(folder, "study-cells")).map((name) => join(folder, "study-cells", name));

async function finished(design, folder = join(scratchFolder(), "study")) {
  await run(design, folder);
  return { folder, ...(await reportStudy(design, folder)) };
}

describe("cells", () => {
  it("keep their identity when the study grows, and lose it when a setting changes", () => {
    const ids = idsOf(DESIGN);
    expect(new Set(ids).size).toBe(6);
    const grown = { ...DESIGN, variables: [5, 6], models: ["ridge", { model: "lasso", label: "L" }], replicates: 4 };
    expect(idsOf(grown)).toEqual(expect.arrayContaining(ids));
    for (const change of [{ seed: 2 }, { effects: [0.2] }, { fit: { ...DESIGN.fit, fdr: 0.1 } }]) {
      expect(idsOf({ ...DESIGN, ...change }).filter((id) => ids.includes(id))).toEqual([]);
    }
  });

  it("give every model the same data, and every replicate its own", () => {
    const seeds = cellsOf(parseDesign({ ...DESIGN, rows: [60], models: ["lasso", "ridge"] })).map((cell) => cell.seed);
    expect(seeds.slice(3)).toEqual(seeds.slice(0, 3));
    expect(new Set(seeds).size).toBe(3);
  });

  it.each(["adaptive-elastic-net", "ssvs", "joint"])("score %s as simulate, fit and scoreFit do", async (model) => {
    const [cell] = cellsOf(parseDesign({ ...DESIGN, rows: [300], models: [model] }));
    const { data, truth } = simulate({ ...cell.scenario, seed: cell.seed });
    const { curves: _, ...expected } = scoreFit(await fit(data, { ...cell.fit, seed: cell.seed }), truth)
      .comparisons[0];
    expect((await runCell(cell)).comparisons[0]).toMatchObject(expected);
  });
});

describe("a design", () => {
  it.each([
    [{ replicate: 3 }, /Unknown option "replicate"/],
    [{ fit: { sweeps: 5 } }, /sweeps/],
    [{ models: ["lasso", { model: "lasso", prior: { lambda: 2 } }] }, /"lasso" twice. Give each its own label/],
    [{ structures: ["hub"], effects: [0.2] }, /"effects" belongs to the structure "planted"/],
    [{ replicates: 1e6 }, /limit is 200000/],
  ])("with %j is refused", (change, message) => {
    expect(() => idsOf({ ...DESIGN, ...change })).toThrow(message);
  });

  it("names the cell that a bad setting stops", async () => {
    const design = { ...DESIGN, models: [{ model: "lasso", prior: { tau: 1 } }] };
    await expect(finished(design)).rejects.toThrow(/^lasso on planted \(6 variables, 60 rows, replicate 1\): .*tau/);
  });
});

describe("a study's folder", () => {
  it("is not one that holds other files", async () => {
    await expect(run(DESIGN, scratchFolder())).rejects.toThrow(/holds other files/);
  });

  it("keeps what an abort had finished, and runs only the rest", async () => {
    const folder = join(scratchFolder(), "study");
    const stop = new AbortController();
    const stopped = run(DESIGN, folder, { signal: stop.signal, onProgress: ({ done }) => done === 2 && stop.abort() });
    await expect(stopped).rejects.toThrow(/2 of 6 cells saved/);
    await expect(reportStudy(DESIGN, folder)).rejects.toThrow(/Missing: 4 of the study's 6 cells/);
    const counts = [];
    await run(DESIGN, folder, { onProgress: ({ done }) => counts.push(done) });
    expect(counts).toEqual([2, 3, 4, 5, 6]);
  });

  it("names a damaged cell", async () => {
    const { folder } = await finished(DESIGN);
    writeFileSync(cellFiles(folder)[0], "{");
    await expect(reportStudy(DESIGN, folder)).rejects.toThrow(`${cellFiles(folder)[0]} is damaged`);
  });
});

describe("shards", () => {
  it("merge to the tables of one run; missing, duplicate and conflicting ones are named", async () => {
    const root = scratchFolder();
    const [a, b, c, copy, merged] = ["a", "b", "c", "copy", "merged"].map((name) => join(root, name));
    for (const [index, folder] of [a, b, c].entries())
      await run(DESIGN, folder, { shard: { index: index + 1, count: 3 } });
    const merge = (others) => reportStudy(DESIGN, merged, { others });

    await expect(merge([b])).rejects.toThrow(/Missing: 4 of the study's 6 cells, from shard 1\/3, 3\/3/);
    expect(await merge([a, b, c])).toMatchObject({ tables: (await finished(DESIGN)).tables, notes: [] });

    cpSync(b, copy, { recursive: true });
    expect((await merge([a, b, c, copy])).notes).toEqual([expect.stringMatching(/^Shard 2\/3 is a duplicate.*copy/)]);

    const [file] = cellFiles(copy);
    writeFileSync(file, readFileSync(file, "utf8").replace('"sweeps":120', '"sweeps":121'));
    rmSync(merged, { recursive: true });
    await expect(merge([a, b, c, copy])).rejects.toThrow(/has different results in/);
  });

  it.each(["0/3", "4/3", "3", "a/b"])("refuses %s", (text) => {
    expect(() => parseShard(text)).toThrow(/is not a shard/);
  });
});

describe("presets", () => {
  it.each(Object.keys(PRESETS))("%s fills its tables at a small size", async (name) => {
    const design = parseDesign(PRESETS[name].design);
    const { tables, files, notes } = await finished({
      ...design,
      structures: design.structures.slice(-1),
      variables: [10],
      rows: design.rows?.slice(-1),
      effects: design.effects?.slice(-1),
      models: design.models.map((method) => ({ ...method, chains: 1, warmup: 30, draws: 100 })),
      replicates: 2,
    });
    expect(notes).toEqual([]);
    expect(tables.map((table) => table.name)).toEqual(expect.arrayContaining(design.outputs));
    for (const file of files) expect(readFileSync(file, "utf8"), file).not.toMatch(/NaN|undefined|Infinity/);
  });

  it("reproduce the paper's losses for M1 to M3 at p = 10, within two of its standard errors", async () => {
    const { design } = PRESETS.paper;
    const { tables } = await finished({
      ...design,
      structures: design.structures.slice(0, 3),
      variables: [10],
      models: design.models.slice(0, 2),
      fit: { ...design.fit, warmup: 200, draws: 1000 },
      replicates: 9,
      outputs: ["published"],
    });
    expect(tables.find((table) => table.name === "agreement").rows).toMatchObject([
      { model: "BAE", L1: "3 of 3", L2: "3 of 3" },
      { model: "BAGL", L1: "3 of 3", L2: "3 of 3" },
    ]);
  });
});
