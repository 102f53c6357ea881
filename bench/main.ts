// npm run bench -- [--long] [section...]
import { cpus, loadavg } from "node:os";
import { Argument, Command } from "commander";
import { evidence } from "./sections/evidence.js";
import { exchange } from "./sections/exchange.js";
import { gwishart } from "./sections/gwishart.js";
import { interfaces } from "./sections/interfaces.js";
import { kernels } from "./sections/kernels.js";
import { margins } from "./sections/margins.js";
import { groups, rows, variables } from "./sections/sizes.js";
import { textbook } from "./sections/textbook.js";
import { buildWorkshop } from "./workshop.js";

const SECTIONS = { textbook, gwishart, margins, variables, groups, rows, interfaces, kernels, exchange, evidence };
type SectionName = keyof typeof SECTIONS;

await new Command("npm run bench --")
  .description("Measures diffnet in CPU time and peak memory, and prints Markdown tables. Needs GNU time.")
  .addArgument(new Argument("[section...]", "the sections to run (default: all)").choices(Object.keys(SECTIONS)))
  .option("--long", "five times the sweeps, and more models at the largest sizes")
  .action(async (chosen: SectionName[], { long = false }) => {
    await buildWorkshop();
    const load = loadavg()[0].toFixed(1);
    console.log(`${cpus()[0].model}, ${cpus().length} cores, load average ${load}; Node ${process.version}.\n`);
    for (const name of chosen.length > 0 ? chosen : (Object.keys(SECTIONS) as SectionName[])) {
      console.log(`## ${name}\n`);
      await SECTIONS[name](long);
    }
  })
  .parseAsync();
