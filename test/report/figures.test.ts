import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DOMParser } from "linkedom";
import { describe, expect, test } from "vitest";
import { MODEL_NAMES, MODELS } from "../../src/models/registry.js";
import { listFigures } from "../../src/node/figures.js";
import { renderReport } from "../../src/report/library.js";
import { summariseFit } from "../../src/result.js";
import { HOSTILE_GROUPS, HOSTILE_VARIABLES, linkedRows, numbered, quickFit } from "./fits.js";

const SIX = numbered("x", 6);

async function svgOf(figure) {
  return new TextDecoder().decode(await figure.render("svg"));
}

async function figureNamed(result, name) {
  return (await listFigures(result)).find((figure) => figure.name === name);
}

async function elementsOf(figure, selector) {
  return [...new DOMParser().parseFromString(await svgOf(figure), "image/svg+xml").querySelectorAll(selector)];
}

async function expectSound(result) {
  const figures = await listFigures(result);
  for (const figure of figures) {
    expect(await svgOf(figure), figure.name).not.toMatch(/NaN|undefined|Infinity|null/);
    const { columns, rows } = figure.table();
    for (const row of rows) expect(row, figure.name).toHaveLength(columns.length);
    expect(
      rows.flat().filter((cell) => cell === undefined || Number.isNaN(cell)),
      figure.name,
    ).toEqual([]);
  }
  const [still] = (await renderReport(result)).split("<script");
  expect(still).not.toMatch(/NaN|Infinity|\[object/);
  return new Set(figures.map(({ kind }) => kind));
}

describe("every fit has sound figures and tables", () => {
  test.each(MODEL_NAMES)("%s", async (model) => {
    const { family } = MODELS[model];
    const groups = family === "shrinkage" ? ["a", "b"] : ["a", "b", "c"];
    const kinds = await expectSound(await quickFit(linkedRows(SIX, groups), { model }));
    expect(kinds).toContain("differential-network");
    expect(kinds.has("inclusion")).toBe(family !== "shrinkage");
    expect(kinds.has("difference-probability")).toBe(family === "joint");
    expect(kinds.has("theta")).toBe(family === "linked");
    expect(kinds.has("thresholded-differences")).toBe(family === "shrinkage");
  });

  test("one group", async () => {
    const kinds = await expectSound(await quickFit(linkedRows(SIX, ["all"])));
    expect(kinds).toContain("network");
    expect(kinds).not.toContain("differential-network");
  });

  test("two variables, one chain and one draw", async () => {
    const kinds = await expectSound(await quickFit(linkedRows(["u", "v"], ["a", "b"]), { chains: 1, draws: 1 }));
    expect(kinds).not.toContain("chain-agreement");
  });

  test("a variable that one group cannot estimate is hollow there", async () => {
    const data = linkedRows(SIX, ["a", "b"]);
    for (const row of data.b.rows) row[5] = 1;
    const result = await quickFit(data);
    await expectSound(result);
    expect(await elementsOf(await figureNamed(result, "network.a"), '.nodes [fill="#ffffff"]')).toHaveLength(0);
    expect(await elementsOf(await figureNamed(result, "network.b"), '.nodes [fill="#ffffff"]')).toHaveLength(1);
  });
});

describe.each([
  ["a ring", 6, {}],
  ["a map", 160, { model: "ridge", chains: 1, warmup: 2, draws: 4 }],
])("comparable pictures, on %s", async (_, p, options) => {
  const result = await quickFit(linkedRows(numbered("x", p), ["a", "b", "c"]), options);
  const network = (changes) => figureNamed(summariseFit(result, changes), "network.a");
  const places = async (figure) =>
    (await elementsOf(figure, ".nodes circle")).map((node) => [node.getAttribute("cx"), node.getAttribute("cy")]);

  test("a group's picture is the same whichever group stands beside it", async () => {
    const [beside, besideOther] = [
      await network({ showGroups: ["a", "b"] }),
      await network({ showGroups: ["c", "a"] }),
    ];
    expect(await elementsOf(beside, ".edges path")).not.toHaveLength(0);
    expect(await svgOf(besideOther)).toBe(await svgOf(beside));
  });

  test("no other group, threshold or choice of variables moves a node", async () => {
    const all = await places(await network({}));
    expect(await places(await figureNamed(result, "network.c"))).toEqual(all);
    expect(await places(await network({ threshold: 0.3, showVariables: ["x2", "x3"] }))).toEqual(all.slice(1, 3));
  });
});

describe("figures show the fit's numbers", async () => {
  const result = await quickFit(linkedRows(SIX, ["a", "b"]));
  const [{ differences }] = result.comparisons;

  test("the differential network has an edge and a row for each listed difference", async () => {
    const figure = await figureNamed(result, "differential-network.a.b");
    expect(differences[0]).toMatchObject({ pair: ["x1", "x2"], kind: "reversed" });
    expect(figure.table().rows).toEqual(
      differences.map((d) => [...d.pair, d.from, d.to, d.estimate, ...d.interval, d.probability, d.kind]),
    );
    const dashed = (await elementsOf(figure, ".edges path")).map((edge) => edge.hasAttribute("stroke-dasharray"));
    expect(dashed.toSorted()).toEqual(differences.map(({ estimate }) => estimate < 0).toSorted());
  });

  test("a heat map's table holds every pair", async () => {
    const { rows } = (await figureNamed(result, "partial-correlations.b")).table();
    expect(rows).toHaveLength(15);
    for (const [first, second, value] of rows) {
      expect(value).toBeCloseTo(result.groups[1].partialCorrelation[SIX.indexOf(first)][SIX.indexOf(second)], 3);
    }
  });

  test("a pair's histogram holds all of a group's draws, around its mean", async () => {
    const part = summariseFit(result, { showGroups: ["b", "a"], showVariables: ["x3", "x5", "x6"] });
    const [figure] = await listFigures(part, { only: ["pair"], pair: ["x6", "x5"] });
    const bars = figure.table().rows.filter(([group]) => group === "b");
    const total = (term) => bars.reduce((sum, bar) => sum + term(bar.slice(-3)), 0);
    expect(total(([, , share]) => share)).toBeCloseTo(1, 2);
    const halfBar = (bars[0][5] - bars[0][4]) / 2;
    const mean = total(([from, to, share]) => (share * (from + to)) / 2);
    expect(Math.abs(mean - result.groups[1].partialCorrelation[4][5])).toBeLessThan(halfBar);
  });
});

describe("users' names", async () => {
  const result = await quickFit(linkedRows(HOSTILE_VARIABLES, HOSTILE_GROUPS));
  const figures = await listFigures(result);
  const network = figures.find(({ kind }) => kind === "network");

  test("stay text in every SVG, for a strict XML parser", async () => {
    const script = `import json, sys, xml.etree.ElementTree as xml
print(json.dumps([[(e.tag.split("}")[1], e.text) for e in xml.fromstring(svg).iter()] for svg in json.load(sys.stdin)]))`;
    const input = JSON.stringify(await Promise.all(figures.map(svgOf)));
    const parsed = JSON.parse(execFileSync("/usr/bin/python3", ["-c", script], { input }));
    const tags = new Set(parsed.flat().map(([tag]) => tag));
    expect(["svg", "g", "rect", "text", "path", "line", "circle"]).toEqual(expect.arrayContaining([...tags]));
    expect(parsed[figures.indexOf(network)].map(([, text]) => text)).toEqual(expect.arrayContaining(HOSTILE_VARIABLES));
  });

  test("give safe and distinct file names", async () => {
    const alike = await listFigures(await quickFit(linkedRows(SIX, ["a/b", "A b", "?"])));
    for (const names of [figures, alike].map((list) => list.map(({ name }) => name.toLowerCase()))) {
      expect(new Set(names).size).toBe(names.length);
      for (const name of names) expect(name).toMatch(/^[\p{L}\p{N}_.-]+$/u);
    }
  });

  test("are real text in a PDF", async () => {
    const text = execFileSync("pdftotext", ["-", "-"], { input: await network.render("pdf") }).toString();
    for (const name of HOSTILE_VARIABLES) expect(text).toContain(name);
  });

  test("are drawn in a PNG, and refused where the font lacks them", async () => {
    const networkOf = async (name) => figureNamed(await quickFit(linkedRows([name, "y", "z"], ["a"])), "network.a");
    const [first, second] = [await (await networkOf("Ж")).render("png"), await (await networkOf("Я")).render("png")];
    expect(Buffer.from(first).equals(second)).toBe(false);
    const chinese = await networkOf("血糖");
    expect(await svgOf(chinese)).toContain("血糖");
    for (const format of ["png", "pdf"]) await expect(chinese.render(format)).rejects.toThrow(/"血糖".*--font/);
    const mathFont = readFileSync(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf"));
    const fraktur = await networkOf("𝔄");
    await expect(fraktur.render("pdf")).rejects.toThrow(/--font/);
    expect(
      execFileSync("pdftotext", ["-", "-"], { input: await fraktur.render("pdf", mathFont) }).toString(),
    ).toContain("𝔄");
    await expect(chinese.render("png", new Uint8Array(20))).rejects.toThrow(/font file cannot be read/);
  });
});
