// The figures of docs/report.md and docs/app.md, as processor times. Needs a build, and chromium on PATH.
//   node scripts/measure-views.mjs report FILE.html
//   node scripts/measure-views.mjs app FILE GROUP MODEL DRAWS
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const WARMUP = "100";
const build = resolve(fileURLToPath(new URL("..", import.meta.url)), process.env.DIFFNET_BUILD ?? "dist");
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
const page = await browser.newPage();
page.setDefaultTimeout(0);

async function measureReport(file) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(pathToFileURL(file).href);
  await page.locator("#chains").waitFor();
  const { metrics } = await session.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "TaskDuration").value;
  console.log(`${(statSync(file).size / 1e6).toFixed(1)} MB, opens in ${seconds.toFixed(1)} s`);
}

/** A page's workers are threads of its renderer process. */
async function rendererSeconds() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

function commandSeconds(args) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1';
  const times = execFileSync("bash", ["-c", script, "-", process.execPath, join(build, "cli.js"), ...args]);
  const [user, system] = String(times).split(" ").map(Number);
  return user + system;
}

async function measureApp(file, group, model, draws) {
  await page.goto(pathToFileURL(join(build, "app/index.html")).href);
  await page.getByLabel("Choose files").setInputFiles(file);
  const menu = page.getByLabel("Group column");
  await menu.selectOption({
    label: await menu
      .locator("option", { hasText: `${group} (` })
      .first()
      .textContent(),
  });
  await page.getByLabel("Model", { exact: true }).selectOption(model);
  await page.getByText("Margins, sampling and prior").click();
  await page.getByLabel("Warm-up").fill(WARMUP);
  await page.getByLabel("Draws", { exact: true }).fill(draws);
  const before = await rendererSeconds();
  await page.getByRole("button", { name: "Compare the groups" }).click();
  await page.waitForFunction(() => document.querySelector("#methods"), undefined, { polling: 200 });
  const app = (await rendererSeconds()) - before;
  const flags = ["--group", group, "--model", model, "--warmup", WARMUP, "--draws", draws, "--report", devNull];
  const command = commandSeconds(["fit", file, ...flags]);
  console.log(`app ${app.toFixed(1)} s, command ${command.toFixed(1)} s, ratio ${(app / command).toFixed(1)}`);
}

const [what, ...args] = process.argv.slice(2);
await (what === "app" ? measureApp : measureReport)(...args).finally(() => browser.close());
