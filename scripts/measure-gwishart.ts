// The error of the G-Wishart's closed-form ratio, for docs/models.md: npx tsx scripts/measure-gwishart.ts
import { prepareData } from "../src/data/prepare.js";
import { monteCarloErrors } from "../src/diagnostics/batch-means.js";
import { Random } from "../src/random/random.js";
import { advanceChain, createChain } from "../src/sampling/chain.js";
import { createProblem } from "../src/sampling/problem.js";
import { sum } from "../src/stats/moments.js";

const random = new Random(1);

/** Each variable depends on the two before it. */
function bandedRow(p: number): number[] {
  const row: number[] = [];
  for (let j = 0; j < p; j++) row.push(random.normal() + 0.3 * (row[j - 1] ?? 0) + 0.25 * (row[j - 2] ?? 0));
  return row;
}

console.log("| p | Sweeps | Largest gap | Mean gap | Mean gap expected by chance |\n| --- | --- | --- | --- | --- |");
for (const [p, sweeps] of [
  [10, 40_000],
  [20, 10_000],
]) {
  const groups = ["a", "b"].map((name) => ({ name, rows: Array.from({ length: 100 }, () => bandedRow(p)) }));
  const [approximate, exact] = [0, 1].map((exchange) => {
    const problem = createProblem(prepareData(groups, {}), [], { model: "gwishart", prior: { exchange }, chains: 1 });
    const { tally } = advanceChain(problem, createChain(problem, 0), problem.warmup + sweeps);
    return { counts: tally.inclusion, errors: monteCarloErrors([tally], "inclusion") ?? [] };
  });
  const gaps = Array.from(exact.counts, (count, at) => Math.abs(count - approximate.counts[at]) / sweeps);
  const chance = gaps.map((_, at) => Math.sqrt(2 / Math.PI) * Math.hypot(exact.errors[at], approximate.errors[at]));
  const figures = [Math.max(...gaps), sum(gaps) / (p * (p - 1)), sum(chance) / (p * (p - 1))];
  console.log(`| ${p} | ${sweeps} | ${figures.map((figure) => figure.toFixed(4)).join(" | ")} |`);
}
