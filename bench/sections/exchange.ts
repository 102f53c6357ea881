import { prepareData } from "../../src/data/prepare.js";
import { monteCarloErrors } from "../../src/diagnostics/batch-means.js";
import { Random } from "../../src/random/random.js";
import { advanceChain, createChain } from "../../src/sampling/chain.js";
import { createProblem } from "../../src/sampling/problem.js";
import { sum } from "../../src/stats/moments.js";
import { count, printTable } from "../table.js";

const SIZES = [
  { p: 10, sweeps: 40_000 },
  { p: 20, sweeps: 10_000 },
];

/** Each variable depends on the two before it. */
function bandedRow(p: number, random: Random): number[] {
  const row: number[] = [];
  for (let j = 0; j < p; j++) row.push(random.normal() + 0.3 * (row[j - 1] ?? 0) + 0.25 * (row[j - 2] ?? 0));
  return row;
}

export function exchange(): void {
  const random = new Random(1);
  const rows = SIZES.map(({ p, sweeps }) => {
    const groups = ["a", "b"].map((name) => ({ name, rows: Array.from({ length: 100 }, () => bandedRow(p, random)) }));
    const [approximate, exact] = [0, 1].map((exchange) => {
      const problem = createProblem(prepareData(groups, {}), [], { model: "gwishart", prior: { exchange }, chains: 1 });
      const { tally } = advanceChain(problem, createChain(problem, 0), problem.warmup + sweeps);
      return { counts: tally.inclusion, errors: monteCarloErrors([tally], "inclusion") ?? [] };
    });
    const gaps = Array.from(exact.counts, (times, at) => Math.abs(times - approximate.counts[at]) / sweeps);
    const chance = gaps.map((_, at) => Math.sqrt(2 / Math.PI) * Math.hypot(exact.errors[at], approximate.errors[at]));
    return {
      Variables: p,
      Sweeps: count(sweeps),
      "Largest gap": Math.max(...gaps).toFixed(4),
      "Mean gap": (sum(gaps) / (p * (p - 1))).toFixed(4),
      "Mean gap expected by chance": (sum(chance) / (p * (p - 1))).toFixed(4),
    };
  });
  printTable("The G-Wishart's inclusion probabilities without the exchange stage and with it.", rows);
}
