import { packedIndex } from "../../linalg/packed.js";
import { quote, quoteAll } from "../../wording.js";
import { countGaps, type Grouping, type Variable } from "../columns/variable.js";
import type { GroupData } from "../dataset.js";
import { pick, rowRange } from "../tables/table.js";
import { crossProducts } from "./cross-products.js";
import { GrowingCholesky } from "./growing-cholesky.js";
import { addMultiple, dot, standardised } from "./vectors.js";

/** Rows beyond the number of columns, without which any column is nearly a combination of the others. */
const SPARE_ROWS = 8;
/** Shares of a column's variance left unexplained: nothing, and so little that it may be the file's rounding. */
const EXACT = 1e-8;
const ROUNDED = 1e-4;

/** Rows without gaps, in as many of the columns as leave enough such rows. Columns with the most gaps give way. */
function completePart(variables: Variable[], allRows: Int32Array): { columns: Variable[]; rows: Int32Array } {
  const gaps = new Map(variables.map((variable) => [variable, countGaps(variable.values)]));
  const gappy = variables
    .filter((variable) => gaps.get(variable))
    .sort((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
  const chosen = new Set(variables.filter((variable) => !gaps.get(variable)));
  let rows = allRows;
  for (const variable of gappy) {
    const complete = rows.filter((row) => !Number.isNaN(variable.values[row]));
    if (complete.length < rows.length && complete.length < chosen.size + 2 * SPARE_ROWS) continue;
    rows = complete;
    chosen.add(variable);
  }
  return { columns: variables.filter((variable) => chosen.has(variable)), rows };
}

function smallestStep(values: Float64Array): number {
  const sorted = values.toSorted();
  let step = Number.POSITIVE_INFINITY;
  for (let at = 1; at < sorted.length; at++) {
    if (sorted[at] - sorted[at - 1] > 1e-9) step = Math.min(step, sorted[at] - sorted[at - 1]);
  }
  return step;
}

/** Whether the combination, found on a sample of the rows, holds on all of them up to rounding. */
function holdsThroughout(terms: [Variable, number][], rows: Int32Array, sample: Int32Array): boolean {
  const residuals = new Float64Array(rows.length);
  let rounding = 0;
  for (const [{ values }, coefficient] of terms) {
    // The coefficients belong to the sample's standard deviations.
    const scores = standardised(pick(values, rows));
    const sampled = pick(scores, sample);
    const weight = (coefficient * sample.length) / dot(sampled, standardised(sampled));
    addMultiple(residuals, weight, scores);
    rounding += (weight * smallestStep(scores)) ** 2;
  }
  const share = dot(residuals, residuals) / rows.length;
  return share < EXACT || share < Math.min(ROUNDED, rounding);
}

/** The columns that are linear combinations of earlier ones on these rows, each with those. */
function combinations(variables: Variable[], allRows: Int32Array): Map<Variable, Variable[]> {
  const { columns, rows } = completePart(variables, allRows);
  const size = Math.min(rows.length, Math.ceil(1.1 * columns.length) + 100);
  const sample = rowRange(size).map((at) => Math.floor((at * rows.length) / size));
  const sampleRows = sample.map((at) => rows[at]);
  const scores = new Float64Array(size * columns.length);
  for (const [at, { values }] of columns.entries()) scores.set(standardised(pick(values, sampleRows)), at * size);
  const gram = crossProducts(scores, size, columns.length);
  const factor = new GrowingCholesky(gram);
  const found = new Map<Variable, Variable[]>();
  for (const [at, variable] of columns.entries()) {
    if (gram[packedIndex(at, at)] === 0) continue;
    const row = factor.offer(at);
    const spare = size - 1 - factor.members.length;
    const share = row[row.length - 1] / spare;
    if (share < ROUNDED) {
      const terms = Array.from(factor.coefficients(row), (weight, term): [Variable, number] => [
        columns[factor.members[term]],
        weight,
      ]);
      const needed = terms.filter(([, weight]) => Math.abs(weight) > 1e-6);
      if (holdsThroughout([[variable, -1], ...needed], rows, sample)) {
        const noise = Math.max(1e-5, 3 * Math.sqrt(Math.max(share, 0)));
        found.set(
          variable,
          needed.filter(([, weight]) => Math.abs(weight) > noise).map(([parent]) => parent),
        );
        continue;
      }
    }
    if (share > EXACT && spare > SPARE_ROWS) factor.accept(at, row);
  }
  return found;
}

/**
 * Marks sums and copies of other columns as absent. Ranks would hide a sum, so the raw values are searched:
 * within each group where all groups have rows to spare, otherwise over all rows together.
 */
export function markCollinear(variables: Variable[], { names, starts }: Grouping): void {
  const groups = [...names.keys()];
  const numeric = variables.filter((variable) => !variable.factor);
  const hasRowsToSpare = groups.every((group) => starts[group + 1] - starts[group] > numeric.length + 2 * SPARE_ROWS);
  for (const set of hasRowsToSpare ? groups.map((group) => [group]) : [groups]) {
    const first = starts[set[0]];
    const rows = rowRange(starts[set[0] + set.length] - first, first);
    const present = numeric.filter(({ absent }) => !set.every((group) => absent.has(group)));
    for (const [variable, parents] of combinations(present, rows)) {
      const relation = parents.length > 1 ? "a linear combination" : "a copy";
      for (const group of set)
        variable.absent.set(group, `${relation} of ${quoteAll(parents.map(({ name }) => name))}`);
    }
  }
}

/** Marks continuous columns whose scores repeat another's in every group: a logarithm, say, or a copy among few rows. */
export function markRepeatedScores(variables: Variable[], groups: GroupData[]): void {
  for (const [j, { type, absent }] of variables.entries()) {
    const own = groups.filter(({ present }) => present[j]);
    if (type !== "continuous" || own.length === 0) continue;
    const repeats = (i: number): boolean =>
      own.every(
        ({ scatter }) =>
          scatter[packedIndex(i, j)] ** 2 > (1 - 1e-10) * scatter[packedIndex(i, i)] * scatter[packedIndex(j, j)],
      );
    let original = 0;
    while (original < j && !repeats(original)) original++;
    if (original === j) continue;
    for (const group of groups.keys())
      absent.set(group, `ranks the rows just as ${quote(variables[original].name)} does`);
  }
}
