import { normalQuantile } from "../../stats/normal.js";
import { lowerBound } from "../../stats/search.js";
import { countGaps, levelCodes } from "../columns/variable.js";
import { type ColumnType, type LatentColumn, MISSING, OBSERVED } from "../dataset.js";
import { standardised } from "./vectors.js";

/** One column of one group on the model's scale: mean zero and variance about one. */
export interface Margin {
  scores: Float64Array;
  latent?: Omit<LatentColumn, "variable">;
}

/** Φ⁻¹(r / (n + 1)) at index 2r, for whole and half ranks r. Columns without gaps share one table. */
export type ScoreTables = Map<number, Float64Array>;

/** Normal scores of the ranks, ties sharing their mean rank. Gaps stay NaN. */
export function normalScores(values: Float64Array, tables: ScoreTables): Float64Array {
  const count = values.length - countGaps(values);
  // Typed arrays sort NaN last.
  const sorted = values.toSorted().subarray(0, count);
  const table = tables.get(count) ?? new Float64Array(2 * count + 1);
  if (count === values.length) tables.set(count, table);
  const byPosition = new Float64Array(count);
  for (let first = 0, end = 1; first < count; first = end++) {
    while (end < count && sorted[end] === sorted[first]) end++;
    const twiceRank = first + end + 1;
    table[twiceRank] ||= normalQuantile(twiceRank / (2 * count + 2));
    byPosition[first] = table[twiceRank];
  }
  const scores = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) {
    scores[row] = Number.isNaN(values[row]) ? Number.NaN : byPosition[lowerBound(sorted, values[row])];
  }
  return scores;
}

function continuousMargin(values: Float64Array): Margin {
  const scores = standardised(values);
  if (countGaps(values) === 0) return { scores };
  const levels = new Int8Array(values.length).map((_, row) => (Number.isNaN(values[row]) ? MISSING : OBSERVED));
  return { scores, latent: { cuts: new Float64Array(0), levels } };
}

/** Cuts from the observed shares. Each cell starts at E[z | a < z < b] = (φ(a) − φ(b)) / (Φ(b) − Φ(a)). */
function ordinalMargin(values: Float64Array): Margin {
  const { codes, counts } = levelCodes(values);
  const observed = values.length - countGaps(values);
  const cuts = new Float64Array(counts.length - 1);
  for (let level = 0, below = 0; level < cuts.length; level++) {
    below += counts[level];
    cuts[level] = normalQuantile(below / observed);
  }
  const densities = [0, ...cuts.map((cut) => Math.exp((-cut * cut) / 2) / Math.sqrt(2 * Math.PI)), 0];
  const means = counts.map((count, level) => ((densities[level] - densities[level + 1]) * observed) / count);
  const scores = values.map((_, row) => (codes[row] === MISSING ? 0 : means[codes[row]]));
  return { scores, latent: { cuts, levels: Int8Array.from(codes) } };
}

export function marginOf(
  values: Float64Array,
  type: ColumnType,
  margins: "copula" | "gaussian",
  tables: ScoreTables,
): Margin {
  if (margins === "gaussian") return continuousMargin(values);
  return type === "continuous" ? continuousMargin(normalScores(values, tables)) : ordinalMargin(values);
}
