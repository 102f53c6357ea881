import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { renderReport } from "../../src/report/library.js";
import { downloadFrom, tableText, useBrowser } from "../support/browser.js";
import { scratchFolder } from "../support/command.js";
import { HOSTILE_GROUPS, HOSTILE_VARIABLES, linkedRows, numbered, quickFit } from "./fits.js";

const open = useBrowser();

async function openReport(result, options) {
  const path = join(scratchFolder(), "report.html");
  writeFileSync(path, await renderReport(result));
  const page = await open(pathToFileURL(path).href, options);
  await page.locator(options?.javaScriptEnabled === false ? "#methods" : "#chains").waitFor();
  return page;
}

test("the table sorts and searches, and an edge shows its posterior", async () => {
  const page = await openReport(await quickFit(linkedRows(numbered("x", 6), ["a", "b"])));
  expect(await page.locator("h1").textContent()).toMatch(/networks of "a" and "b" differ/);

  const edge = page.locator('[data-figure="differential-network"] .edges path').last();
  const middle = await edge.evaluate((path) => {
    const { x, y } = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
    return [x, y];
  });
  await page.mouse.click(...middle);
  expect(await page.locator(".pair-panel").textContent()).toMatch(/x1 – x2.*b minus a: −\d.*difference: > 0\.999/);
  await page.getByRole("button", { name: "Close" }).click();

  const section = page.locator("#differences");
  await section.getByRole("button", { name: "Every pair" }).click();
  await section.getByRole("button", { name: "In b" }).click();
  const values = (await tableText(page, "#differences")).map((row) => Number(row[3].replace("−", "-")));
  expect(values).toHaveLength(15);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  await section.getByRole("searchbox").fill("X5 x3");
  expect((await tableText(page, "#differences")).map((row) => row.slice(0, 2))).toEqual([["x3", "x5"]]);

  const figure = page.locator('[data-figure="network"]').first();
  const png = await downloadFrom(page, figure.getByRole("button", { name: "PNG" }));
  expect(png.toString("latin1")).toMatch(/^.PNG/);
});

test("hostile and non-Latin names stay text, with scripts and without", async () => {
  const variables = [...HOSTILE_VARIABLES, "血糖", "سكر"];
  const result = await quickFit(linkedRows(variables, HOSTILE_GROUPS));
  const still = await openReport(result, { javaScriptEnabled: false });
  const page = await openReport(result);
  for (const each of [still, page]) {
    const names = await each.locator('[data-figure="differential-network"] .names text').allTextContents();
    expect(names.toSorted()).toEqual(variables.toSorted());
    expect((await tableText(each, "#differences"))[0].slice(0, 2)).toEqual(variables.slice(0, 2));
    expect(await each.locator("h1").textContent()).toContain(HOSTILE_GROUPS[0]);
    expect(await each.locator("main script, main img").count()).toBe(0);
  }
  const csv = await downloadFrom(page, page.locator("#differences").getByRole("button", { name: "Download CSV" }));
  expect(csv.toString()).toContain("'=1+1");
});

test("any two of twelve groups can be chosen", async () => {
  const page = await openReport(await quickFit(linkedRows(numbered("x", 4), numbered("g", 12)), { model: "lasso" }));
  expect(await page.locator('[data-figure="network"]').count()).toBe(12);
  await page.getByLabel("Groups to compare").selectOption({ index: 65 });
  expect(await page.locator("#differences").textContent()).toContain("g12 minus g11");
});

test("a network too large for a ring names a chosen variable and its neighbours", async () => {
  const options = { model: "adaptive-lasso", chains: 1, warmup: 5, draws: 10 };
  const result = await quickFit(linkedRows(numbered("gene", 180), ["a", "b"], 300), options);
  const page = await openReport(result);
  await page.getByLabel("Pick out a variable").selectOption("gene90");
  const names = await page.locator('[data-figure="network"]').first().locator(".names text").allTextContents();
  expect(names[0]).toBe("gene90");
  expect(names).toEqual(expect.arrayContaining(["gene89", "gene91"]));
  expect(names).not.toContain("gene1");
});
