// Every stage of a fit through the library, from the file to the report.
import { rm } from "node:fs/promises";
import { loadFit, saveFit } from "../../src/node/fit-files.js";
import { renderReport } from "../../src/report/library.js";
import { summariseFit } from "../../src/result.js";
import { answerJob, timed } from "../in-case.js";
import { type ChainJob, type ChainSeconds, runOneChain } from "../one-chain.js";
import { type Pace, paceOf } from "../pace.js";

export interface Stages extends Pace {
  seconds: ChainSeconds & Record<"summarise" | "save" | "load" | "report", number>;
}

await answerJob(async (job: ChainJob): Promise<Stages> => {
  const { fit, seconds } = await runOneChain(job);
  const [result, summarise] = await timed(() => summariseFit(fit));
  const saved = `${job.file}.zip`;
  const [, save] = await timed(() => saveFit(saved, result));
  const [, report] = await timed(() => renderReport(result));
  const [, load] = await timed(() => loadFit(saved));
  await rm(saved);
  return { ...paceOf(fit.posterior, seconds.sample), seconds: { ...seconds, summarise, save, load, report } };
});
