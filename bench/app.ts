import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { sum } from "../src/stats/moments.js";
import { launchChromium } from "../test/support/chromium.js";
import type { Usage } from "./measure.js";
import type { Sweeps } from "./sweeps.js";
import { inWorkshop } from "./workshop.js";

async function processesOf(browser: Browser): Promise<{ type: string; id: number; cpuTime: number }[]> {
  const session = await browser.newBrowserCDPSession();
  return (await session.send("SystemInfo.getProcessInfo")).processInfo;
}

function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** From the press of the button to the drawn report: the CPU time of all Chromium's processes, and the page's memory. */
export async function runApp(file: string, group: string, sweeps?: Sweeps): Promise<Usage> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    page.setDefaultTimeout(600_000);
    await page.goto(pathToFileURL(inWorkshop("app/index.html")).href);
    await page.locator("input[type=file]").first().setInputFiles(file);
    const menu = page.getByLabel("Group column");
    await menu.selectOption({ label: await menu.locator("option", { hasText: `${group} (` }).innerText() });
    if (sweeps) {
      await page.getByText("Margins, sampling and prior").click();
      await page.getByLabel("Warm-up", { exact: true }).fill(String(sweeps.warmup));
      await page.getByLabel("Draws", { exact: true }).fill(String(sweeps.draws));
      await page.keyboard.press("Enter");
    }
    const button = page.getByRole("button", { name: "Compare the groups", exact: true });
    await button.click({ trial: true });

    const before = await processesOf(browser);
    const start = performance.now();
    await button.click();
    await page.locator("#methods").waitFor();
    const wallSeconds = (performance.now() - start) / 1000;
    const after = await processesOf(browser);
    return {
      cpuSeconds: sum(after.map(({ cpuTime }) => cpuTime)) - sum(before.map(({ cpuTime }) => cpuTime)),
      wallSeconds,
      megabytes: Math.max(...after.filter(({ type }) => type === "renderer").map(({ id }) => peakMegabytes(id))),
    };
  } finally {
    await browser.close();
  }
}

/** Wall seconds from asking for a report until its last section is drawn. */
export async function openReport(file: string): Promise<number> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(file).href);
    await page.locator("#chains").waitFor();
    return (performance.now() - start) / 1000;
  } finally {
    await browser.close();
  }
}
