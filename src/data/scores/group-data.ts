import { InputError } from "../../errors.js";
import { counted, quote } from "../../wording.js";
import { countGaps, distinctValues, type Grouping, inGroup, type Variable } from "../columns/variable.js";
import type { GroupData, LatentColumn } from "../dataset.js";
import { covariateBasis } from "./covariates.js";
import { crossProducts } from "./cross-products.js";
import { type Margin, marginOf, type ScoreTables } from "./margins.js";
import { dot, projectOut, scale } from "./vectors.js";

const FEWEST_DEGREES = 5;

/** Marks a variable as absent from the groups in which it is constant or almost wholly missing. */
export function markUninformative({ values, absent }: Variable, grouping: Grouping): void {
  for (const group of grouping.names.keys()) {
    const own = inGroup(values, grouping, group);
    const observed = own.length - countGaps(own);
    if (observed < Math.max(5, Math.min(30, own.length / 10))) absent.set(group, "almost wholly missing");
    else if (distinctValues(own, 1)) absent.set(group, "constant");
  }
}

function joined(columns: (Float64Array | undefined)[], rows: number): Float64Array {
  const matrix = new Float64Array(rows * columns.length);
  for (const [at, column] of columns.entries()) if (column) matrix.set(column, at * rows);
  return matrix;
}

/** Scales the margin to unit residual variance and returns its residuals, unless the covariates leave none. */
function residualsOf({ scores, latent }: Margin, basis: Float64Array[], degrees: number): Float64Array | undefined {
  const residuals = scores.slice();
  projectOut(residuals, basis);
  const total = dot(scores, scores);
  const left = dot(residuals, residuals);
  if (left <= 1e-8 * total) return undefined;

  // Drawn cells will add the spread that their starting scores lack, up to a total of one a row.
  const factor = Math.sqrt(degrees / (left + scores.length - total));
  scale(residuals, factor);
  scale(scores, factor);
  if (latent) scale(latent.cuts, factor);
  return residuals;
}

/** One group under the copula or Gaussian margins. Marks the variables that its covariates leave nothing of. */
export function scoredGroup(
  variables: Variable[],
  covariates: Variable[],
  grouping: Grouping,
  group: number,
  margins: "copula" | "gaussian",
): GroupData {
  const name = grouping.names[group];
  const rows = grouping.starts[group + 1] - grouping.starts[group];
  const own = covariates.map(({ type, values }) => ({ type, values: inGroup(values, grouping, group) }));
  const basis = covariateBasis(own, rows, margins === "copula");
  const degrees = rows - basis.length;
  if (degrees < FEWEST_DEGREES) {
    throw new InputError(
      `Group ${quote(name)} has ${counted(rows, "row")}, too few to adjust for ${counted(basis.length - 1, "covariate column")}. ` +
        "Name fewer --covariates, or give one with many levels the type continuous with --types.",
    );
  }
  const tables: ScoreTables = new Map();
  const residuals = new Float64Array(rows * variables.length);
  const scores: (Float64Array | undefined)[] = variables.map(() => undefined);
  const columns: LatentColumn[] = [];
  const hasLatent = variables.some(
    ({ type, values }) =>
      (margins === "copula" && type !== "continuous") || countGaps(inGroup(values, grouping, group)) > 0,
  );
  for (const [at, { values, type, absent }] of variables.entries()) {
    if (absent.has(group)) continue;
    const margin = marginOf(inGroup(values, grouping, group), type, margins, tables);
    const left = residualsOf(margin, basis, degrees);
    if (!left) {
      absent.set(group, "fixed by the covariates");
      continue;
    }
    residuals.set(left, at * rows);
    if (hasLatent) scores[at] = margin.scores;
    if (margin.latent) columns.push({ variable: at, ...margin.latent });
  }
  const present = Uint8Array.from(variables, ({ absent }) => Number(!absent.has(group)));
  const data: GroupData = { name, rows, degrees, present, scatter: crossProducts(residuals, rows, variables.length) };
  if (columns.length > 0) data.latent = { scores: joined(scores, rows), basis: joined(basis, rows), columns };
  return data;
}

/** One group under the margins `as-is`: the values as given, taken to have mean zero. */
export function givenGroup(variables: Variable[], grouping: Grouping, group: number): GroupData {
  const name = grouping.names[group];
  const columns = variables.map(({ values }) => inGroup(values, grouping, group));
  const rows = columns[0].length;
  for (const [at, column] of columns.entries()) {
    const squares = dot(column, column);
    if (squares > 1e-100 && squares < 1e100) continue;
    const fault = countGaps(column) > 0 ? "has gaps" : squares > 1 ? "is too large" : "is all zero";
    throw new InputError(
      `Column ${quote(variables[at].name)} ${fault} in group ${quote(name)}, which --margins as-is cannot take. ` +
        "Choose other margins, or leave it out with --ignore.",
    );
  }
  const scatter = crossProducts(joined(columns, rows), rows, columns.length);
  return { name, rows, degrees: rows, present: new Uint8Array(columns.length).fill(1), scatter };
}
