// A whole fit as a user of the library writes it.
import { type FitOptions, fit, readTable } from "../../src/index.js";
import { answerJob } from "../in-case.js";

await answerJob(async ({ file, options }: { file: string; options: FitOptions }) => {
  const { diagnostics } = await fit(await readTable(file), options);
  return diagnostics;
});
