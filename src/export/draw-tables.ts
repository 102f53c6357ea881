/** Draws in the layout of R's posterior package (`as_draws_df`): a row a draw, a column a quantity. */

import { comparableChains } from "../diagnostics/trace-diagnostics.js";
import { InputError } from "../errors.js";
import { packedIndex, packedPair, packedSize } from "../linalg/packed.js";
import { groupsIn } from "../posterior/scalars.js";
import { estimableVariables, type Fitted, pairsAmong, type View, viewOf } from "../posterior/view.js";
import { seriesRow } from "../sampling/series.js";
import { traceColumns } from "../sampling/trace.js";
import { counted } from "../wording.js";
import type { Cell } from "./csv.js";

export const DRAW_COLUMNS = [".chain", ".iteration", ".draw"];

/** About 2 GB of text. */
const MOST_CELLS = 200_000_000;

interface Quantity {
  name: string;
  column: number;
}

/** The kept draws: every partial correlation shown, and the precision's diagonal. */
export function drawTable(result: Fitted): Iterable<Cell[]> {
  const view = viewOf(result);
  const size = packedSize(view.problem.dataset.variables.length);
  const cells =
    view.groups.length * packedSize(view.variables.length) * commonLength(view, "draws") * view.chains.length;
  if (cells > MOST_CELLS) {
    throw new InputError(
      `These draws would fill ${counted(cells, "cell")}, and the limit is ${counted(MOST_CELLS, "cell")}. ` +
        "Choose a part of the network with --show-variables or --show-groups, or export the traces.",
    );
  }
  const quantities = view.groups.flatMap((group) => {
    const variables = estimableVariables(view, [group]);
    const entries = [...pairsAmong(variables), ...variables.map((variable) => packedIndex(variable, variable))];
    return entries.map((entry) => {
      const [i, j] = packedPair(entry);
      return { name: label(view, i === j ? "precision" : "partial", [group], [i, j]), column: group * size + entry };
    });
  });
  return seriesRows(view, "draws", quantities);
}

/** What the diagnostics are computed from: the monitored partial correlations, edge and difference counts, and θ. */
export function traceTable(result: Fitted): Iterable<Cell[]> {
  const view = viewOf(result);
  const quantities = traceColumns(view.problem).flatMap((traced, column) => {
    const groups = groupsIn(traced);
    const variables = "pair" in traced ? traced.pair : [];
    const shown = groups.every((k) => view.groups.includes(k)) && variables.every((i) => view.variables.includes(i));
    return shown ? [{ name: label(view, traced.kind, groups, variables), column }] : [];
  });
  return seriesRows(view, "trace", quantities);
}

/** R's posterior splits a name at its brackets and commas, so those inside a user's name are percent-encoded. */
function label({ problem }: View, kind: string, groups: number[], variables: number[]): string {
  const { dataset } = problem;
  const names = [...groups.map((k) => dataset.groups[k].name), ...variables.map((i) => dataset.variables[i])];
  return `${kind}[${names.map((name) => name.replace(/[%,[\]]/g, encodeURIComponent)).join()}]`;
}

/** R's posterior needs chains of one length, which an interrupted run does not have. */
function commonLength({ chains }: View, field: "draws" | "trace"): number {
  return Math.min(...comparableChains(chains).map((chain) => chain[field].count));
}

function* seriesRows(view: View, field: "draws" | "trace", quantities: Quantity[]): Generator<Cell[]> {
  yield [...DRAW_COLUMNS, ...quantities.map((quantity) => quantity.name)];
  const length = commonLength(view, field);
  for (const [position, chain] of comparableChains(view.chains).entries()) {
    const values = new Float32Array(chain[field].width);
    for (let row = 0; row < length; row++) {
      seriesRow(chain[field], row, values);
      // Nine digits give back every single-precision number exactly.
      const cells = quantities.map(({ column }) => values[column] && Number(values[column].toPrecision(9)));
      yield [position + 1, row + 1, position * length + row + 1, ...cells];
    }
  }
}
