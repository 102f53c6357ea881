// The trace of the number of edges in one group's graph.
import { seriesColumn } from "../../src/sampling/series.js";
import { traceColumns } from "../../src/sampling/trace.js";
import { answerJob } from "../in-case.js";
import { type ChainJob, runOneChain } from "../one-chain.js";

export interface EdgeCount {
  edges: number[];
  seconds: number;
}

await answerJob(async (job: ChainJob): Promise<EdgeCount> => {
  const { fit, seconds } = await runOneChain(job);
  const { problem, chains } = fit.posterior;
  const column = traceColumns(problem).findIndex(({ kind }) => kind === "edges");
  return { edges: [...seriesColumn(chains[0].trace, column)], seconds: seconds.sample };
});
