import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fit } from "../../src/fit.js";
import { summariseFit } from "../../src/result.js";
import { decodeFit } from "../../src/store/decode.js";
import { useBrowser } from "../support/browser.js";
import { BUILD, WINE } from "../support/command.js";
import { SMALL, wine } from "../support/wine.js";

const open = useBrowser();

async function serveLibrary() {
  const files = {
    "/": ["text/html", '<link rel="icon" href="data:,">'],
    "/browser.js": ["text/javascript", readFileSync(join(BUILD, "browser.js"))],
    "/browser-worker.js": ["text/javascript", readFileSync(join(BUILD, "browser-worker.js"))],
  };
  const server = createServer((request, response) => {
    const [type, body] = files[request.url];
    response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("the browser build fits on Web Workers with no bundler, and its saved fit opens in Node", async () => {
  // The page that `open` gives may not load anything; this one has to load the library.
  const page = await (await open("about:blank")).context().browser().newPage();
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.goto(await serveLibrary());
  const bytes = await page.evaluate(`(async () => {
    const { encodeFit, fit, readTable } = await import("./browser.js");
    const table = await readTable(${JSON.stringify(readFileSync(WINE, "utf8"))}, { name: "wine.csv" });
    return encodeFit(await fit(table, ${JSON.stringify({ ...SMALL, threads: 2 })}));
  })()`);
  expect(workers).toHaveLength(2);
  const edgesOf = (result) => result.groups.map((group) => group.edges.map((edge) => [edge.pair, edge.probability]));
  expect(edgesOf(summariseFit(await decodeFit(bytes)))).toEqual(edgesOf(await fit(wine, SMALL)));
});
