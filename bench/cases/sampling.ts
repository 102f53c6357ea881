// How fast one chain sweeps and mixes.
import { answerJob } from "../in-case.js";
import { type ChainJob, runOneChain } from "../one-chain.js";
import { paceOf } from "../pace.js";

await answerJob(async (job: ChainJob) => {
  const { fit, seconds } = await runOneChain(job);
  return paceOf(fit.posterior, seconds.sample);
});
