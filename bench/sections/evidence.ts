import { fit } from "../../src/fit.js";
import { differenceTable } from "../../src/posterior/tables.js";
import { chainGraphRows } from "../../test/support/chain-graph.js";
import { count, printTable } from "../table.js";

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

function percent<Item>(items: Item[], holds: (item: Item) => boolean): string {
  return `${Math.round((100 * items.filter(holds).length) / items.length)}%`;
}

export async function evidence(): Promise<void> {
  const table = [];
  for (const rows of [25, 60, 100, 200, 1000]) {
    const equal = await fitAll(rows, []);
    const unequal = await fitAll(rows, CHANGES);
    const changed = unequal.pairs.filter((pair) =>
      CHANGES.some(([i, j]) => pair.variable1 === `v${i}` && pair.variable2 === `v${j}`),
    );
    const wronglySame = changed.filter((pair) => pair.evidence === "same");
    table.push({
      "Rows a group": count(rows),
      "Equal: pairs with probability below 0.05": percent(equal.pairs, (pair) => (pair.probability ?? 1) < 0.05),
      "Equal: pairs graded `same`": percent(equal.pairs, (pair) => pair.evidence === "same"),
      [`Equal: verdicts \`same\`, of ${DATA_SETS}`]: equal.sameVerdicts,
      "Unequal: changed pairs graded `same`": `${wronglySame.length} of ${changed.length}`,
      [`Unequal: verdicts \`same\`, of ${DATA_SETS}`]: unequal.sameVerdicts,
    });
  }
  printTable('How often joint says "same", rightly and wrongly, as samples grow.', table);
}
