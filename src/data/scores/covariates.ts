import { countGaps, distinctValues } from "../columns/variable.js";
import type { ColumnType } from "../dataset.js";
import { normalScores } from "./margins.js";
import { dot, projectOut, scale, standardised } from "./vectors.js";

/** A continuous covariate is one column; any other has one for each level. Gaps get a column of their own. */
function designColumns(values: Float64Array, type: ColumnType, usesRanks: boolean): Float64Array[] {
  const columns =
    type === "continuous"
      ? [standardised(usesRanks ? normalScores(values, new Map()) : values)]
      : (distinctValues(values) ?? []).slice(1).map((level) => values.map((value) => Number(value === level)));
  return countGaps(values) > 0 ? [...columns, values.map((value) => Number(Number.isNaN(value)))] : columns;
}

/** An orthonormal basis of the intercept and one group's covariates. Columns that add nothing cost no degree. */
export function covariateBasis(
  covariates: { values: Float64Array; type: ColumnType }[],
  rows: number,
  usesRanks: boolean,
): Float64Array[] {
  const basis: Float64Array[] = [new Float64Array(rows).fill(1 / Math.sqrt(rows))];
  for (const column of covariates.flatMap(({ values, type }) => designColumns(values, type, usesRanks))) {
    const before = dot(column, column);
    // Gram–Schmidt twice is orthogonal to rounding.
    projectOut(column, basis);
    projectOut(column, basis);
    const after = dot(column, column);
    if (after <= 1e-10 * before) continue;
    scale(column, 1 / Math.sqrt(after));
    basis.push(column);
  }
  return basis;
}
