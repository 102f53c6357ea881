// How often the joint model says "same", rightly and wrongly, as samples grow: npx tsx scripts/measure-evidence.ts
import { fit } from "../src/fit.js";
import { differenceTable } from "../src/posterior/tables.js";
import { chainGraphRows } from "../test/support/chain-graph.js";

const DATA_SETS = 10;
const VARIABLES = 20;
const CHANGES = [1, 7, 13].map((first) => [first, first + 1, 0.1]);

async function fitAll(rows: number, changes: number[][]) {
  const results = [];
  for (let set = 0; set < DATA_SETS; set++) {
    const first = chainGraphRows({ rows, p: VARIABLES, seed: 100 + set });
    const second = chainGraphRows({ rows, p: VARIABLES, seed: 200 + set, changes });
    results.push(await fit([first, second], { chains: 2, warmup: 200, draws: 1000 }));
  }
  const sameVerdicts = results.filter(({ comparisons }) => comparisons[0].verdict === "same").length;
  return { sameVerdicts, pairs: results.flatMap((result) => [...differenceTable(result)]) };
}

const percent = (part: unknown[], whole: unknown[]) => `${Math.round((100 * part.length) / whole.length)}%`;

for (const rows of [25, 60, 100, 200, 1000]) {
  const equal = await fitAll(rows, []);
  const unequal = await fitAll(rows, CHANGES);
  const changed = unequal.pairs.filter((pair) =>
    CHANGES.some(([i, j]) => pair.variable1 === `v${i}` && pair.variable2 === `v${j}`),
  );
  const improbable = equal.pairs.filter((pair) => (pair.probability ?? 1) < 0.05);
  const same = equal.pairs.filter((pair) => pair.evidence === "same");
  const wronglySame = changed.filter((pair) => pair.evidence === "same").length;
  const cells = [rows, percent(improbable, equal.pairs), percent(same, equal.pairs), equal.sameVerdicts];
  console.log(`| ${[...cells, `${wronglySame} of ${changed.length}`, unequal.sameVerdicts].join(" | ")} |`);
}
