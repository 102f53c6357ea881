import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import * as z from "zod";
import { LOOPBACK, serveApp } from "../../node/app-server.js";
import { readBytes } from "../../node/files.js";
import { writeAtomically } from "../../node/outputs.js";
import { addFlags, readFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { note, print } from "../output.js";
import { checkReport } from "../results.js";

const PAGE = fileURLToPath(new URL("./app/index.html", import.meta.url));

const appOptions = z.object({
  port: z.int().min(0).max(65535).optional().describe("the port to listen on (default: a free one)"),
  out: z.string().optional().meta({
    description: "write the app as one file, for any static host or to open from disk, and do not serve it",
    value: "FILE.html",
  }),
});

export function define(command: Command): void {
  command.description("Serve the browser app to this machine. It computes in the browser, and sends data nowhere.");
  addFlags(command, appOptions);
  addExamples(command, ["diffnet app", "diffnet app --port 8080", "diffnet app --out index.html"]);
  command.action(async () => {
    const { port = 0, out } = readFlags(command, appOptions);
    const page = await readBytes(PAGE);
    if (out !== undefined) {
      await checkReport(out, []);
      await writeAtomically(out, page);
      return note(`Wrote the app to ${out}.`);
    }
    const server = await serveApp(page, port);
    await print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
    note("Open this address in a browser. Ctrl-C stops the server.");
  });
}
