import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { downloadFrom, tableText, useBrowser } from "../support/browser.js";
import { BUILD, diffnet, scratchFolder, startDiffnet, WINE } from "../support/command.js";

const open = useBrowser();
const FROM_DISK = pathToFileURL(join(BUILD, "app/index.html")).href;

async function startServer() {
  const { child } = startDiffnet(["app"]);
  child.stdout.setEncoding("utf8");
  const [line] = await once(child.stdout, "data");
  return line.trim();
}

async function drop(page, name, content) {
  await page.getByRole("main").waitFor();
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

async function setSampling(page, fields) {
  await page.getByText("Margins, sampling and prior").click();
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

test("wine goes from the dropped file to the downloads offline, with the differences of the command", async () => {
  const cwd = scratchFolder();
  const page = await open(await startServer());
  await page.context().setOffline(true);
  await drop(page, "wine.csv", readFileSync(WINE));
  await page.getByLabel("Group column").selectOption({ label: "Class (1, 2 and 3)" });
  await page.getByText("13 variables (all continuous) in 3 groups").waitFor();
  await setSampling(page, { Seed: 5, "Warm-up": 200, Draws: 400 });
  await button(page, "Compare the groups").click();
  await page.locator("#methods").waitFor();

  const command = await page.locator("#methods pre").textContent();
  expect(command).toContain("--seed 5");
  const { comparisons } = JSON.parse((await diffnet([...command.split(" ").slice(1), "--json"], { cwd })).stdout);
  expect(comparisons.flatMap(({ differences }) => differences)).not.toHaveLength(0);
  for (const [index, { differences }] of comparisons.entries()) {
    await page.getByLabel("Groups to compare").selectOption({ index });
    const shown = (await tableText(page, "#differences")).map((row) => [row[0], row[1], row[4].replace("−", "-")]);
    expect(shown).toEqual(differences.map(({ pair, estimate }) => [...pair, estimate.toFixed(3)]));
  }

  const headline = await page.locator("h1").textContent();
  expect(unzipSync(await downloadFrom(page, button(page, "Download tables")))).toHaveProperty(["differences.csv"]);
  writeFileSync(join(cwd, "wine.html"), await downloadFrom(page, button(page, "Download report")));
  const report = await open(pathToFileURL(join(cwd, "wine.html")).href);
  await report.locator("#chains").waitFor();
  expect(await report.locator("h1").textContent()).toBe(headline);

  writeFileSync(join(cwd, "wine.zip"), await downloadFrom(page, button(page, "Download fit")));
  await button(page, "New analysis").click();
  await page.getByLabel("Open a saved fit").setInputFiles(join(cwd, "wine.zip"));
  await page.getByLabel("False discovery rate").selectOption("20%");
  await button(page, "Listed at a false discovery rate of 20%").waitFor();
  const saved = JSON.parse((await diffnet(["summary", "wine.zip", "--json"], { cwd })).stdout);
  expect(saved.comparisons.map(({ differences }) => differences.length)).toEqual(
    comparisons.map(({ differences }) => differences.length),
  );
});

test("opened from disk, a long run can be cancelled, or stopped with its draws so far", async () => {
  const page = await open(FROM_DISK);
  await button(page, "Try the wine example").click();
  await setSampling(page, { "Warm-up": 20, Draws: 10_000_000 });
  await button(page, "Compare the groups").click();
  await page.getByText(/Sampling: .* left/).waitFor();
  await button(page, "Cancel").click();
  await button(page, "Compare the groups").click();
  await page.getByText(/Sampling: [\d,]{3,} sweeps/).waitFor();
  await button(page, "Stop and show the draws so far").click();
  await page.locator("#answer").getByText("This run was stopped early").waitFor();
  expect(await button(page, "Run longer").isVisible()).toBe(true);
});

test("variables in rows take their groups and covariates from a sample sheet", async () => {
  const [header, ...rows] = Papa.parse(readFileSync(WINE, "utf8").trim()).data;
  const ids = rows.map((_, row) => `s${row}`);
  const measurements = [["", ...ids], ...[1, 2, 3, 4].map((at) => [header[at], ...rows.map((row) => row[at])])];
  const samples = [["id", "Class", "Hue"], ...rows.map((row, at) => [ids[at], row[0], row[11]])];
  const page = await open(FROM_DISK);
  await drop(page, "values.csv", Papa.unparse(measurements));
  await drop(page, "samples.csv", Papa.unparse(samples));
  await page.getByLabel("What samples.csv holds").selectOption("sample sheet");
  await page.getByLabel("Group column").selectOption({ label: "Class (1, 2 and 3)" });
  await page.getByLabel("3", { exact: true }).uncheck();
  await page.getByLabel("Use of Hue").selectOption("adjust for it");
  await page.getByLabel("Use of Ash").selectOption("leave out");
  await page.getByText(/3 variables .* in 2 groups.*Adjusted for Hue/).waitFor();
  await page.getByLabel("Model", { exact: true }).selectOption("lasso");
  await setSampling(page, { Draws: 100 });
  await button(page, "Compare the groups").click();
  const command = await page.locator("#methods pre").textContent();
  for (const words of [
    "fit values.csv --",
    "--samples samples.csv",
    "--covariates Hue",
    "--groups 1,2",
    "--ignore Ash",
  ]) {
    expect(command).toContain(words);
  }
});

test("a bad file, a damaged fit and a bad setting are named", async () => {
  const page = await open(FROM_DISK);
  await drop(page, "fit.zip", "not a fit");
  expect(await page.getByRole("alert").textContent()).toContain("fit.zip");
  await drop(page, "paper.csv", "%PDF-1.7");
  await page.getByText("paper.csv is a PDF document").waitFor();
  expect(await button(page, "Compare the groups").isDisabled()).toBe(true);
  await button(page, "Remove").click();
  await button(page, "Try the wine example").click();
  await setSampling(page, { Chains: "many" });
  await button(page, "Compare the groups").click();
  expect(await page.getByRole("alert").textContent()).toContain("chains");
});

test("the server listens on loopback and serves only the app", async () => {
  const url = await startServer();
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect((await fetch(url)).status).toBe(200);
  for (const path of ["cli.js", "app/index.html", "..%2fpackage.json"])
    expect((await fetch(url + path)).status).toBe(404);
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
  expect(await diffnet(["app", "--port", new URL(url).port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
});
