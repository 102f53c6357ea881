import { join } from "node:path";
import { mean } from "../../src/stats/moments.js";
import type { EdgeCount } from "../cases/edge-count.js";
import { BASE, dataFile } from "../data.js";
import { essPerSecond } from "../effective-size.js";
import { runCase, runScript, succeeds } from "../measure.js";
import { sample } from "../sample.js";
import { sweepsFor } from "../sweeps.js";
import { printTable, ratio } from "../table.js";
import { ROOT } from "../workshop.js";

/** With one group, an edge's prior probability is a/(a + b). */
const PRIOR = { a: 1, b: 4, df: 3 };

/** An iteration of BDgraph changes one edge, so it needs many more of them than diffnet needs sweeps. */
const SIZES = [
  { variables: 10, draws: 5000, iterations: 20_000 },
  { variables: 30, draws: 2000, iterations: 10_000 },
];

export function gwishart(long: boolean): void {
  besideBdgraph(long);
  besideSsvs(long);
}

function besideSsvs(long: boolean): void {
  const rows = [10, 30, 100, 300].map((variables) => {
    const shape = { ...BASE, variables };
    const sweeps = sweepsFor(shape, long);
    const ssvs = sample(shape, { model: "ssvs", ...sweeps }).millisecondsASweep;
    const gwishart = sample(shape, { model: "gwishart", prior: { exchange: 0 }, ...sweeps }).millisecondsASweep;
    return {
      Variables: variables,
      "ssvs, ms a sweep": ssvs,
      "gwishart, ms a sweep": gwishart,
      "Times ssvs": gwishart / ssvs,
    };
  });
  printTable(`${BASE.groups} groups, without the exchange stage.`, rows);
}

function besideBdgraph(long: boolean): void {
  if (!succeeds("Rscript", "-e", "library(BDgraph)")) {
    console.log("BDgraph is skipped: it needs R with that package (Debian's r-cran-bdgraph).\n");
    return;
  }
  const length = long ? 5 : 1;
  const rows = SIZES.flatMap(({ variables, draws, iterations }) => {
    const file = dataFile({ ...BASE, variables, groups: 1, rows: 200 });
    const peer = (algorithm: string) => {
      const settings = [algorithm, length * iterations, PRIOR.a / (PRIOR.a + PRIOR.b), PRIOR.df].map(String);
      return runScript<EdgeCount>(["Rscript", join(ROOT, "bench/peers/bdgraph.R"), file, ...settings], null);
    };
    const options = { model: "gwishart", margins: "gaussian", prior: PRIOR, warmup: 500, draws: length * draws };
    const runs = Object.entries({
      "BDgraph, birth-death": peer("bdmcmc"),
      "BDgraph, reversible jump": peer("rjmcmc"),
      gwishart: runCase<EdgeCount>("edge-count", { file, options }),
    }).map(([name, run]) => ({ ...run, name, pace: essPerSecond([run.edges], run.seconds) }));
    const best = Math.max(...runs.slice(0, 2).map(({ pace }) => pace ?? 0));
    return runs.map(({ name, edges, seconds, pace, megabytes }) => ({
      Variables: variables,
      Sampler: name,
      "Mean edges": mean(edges),
      ESS: pace && pace * seconds,
      "ESS/s": pace,
      "Times BDgraph's better": ratio(pace, best),
      "Peak MB": megabytes,
    }));
  });
  printTable("One group of 200 rows under the same G-Wishart prior. The ESS is that of the number of edges.", rows);
}
