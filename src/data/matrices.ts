import { InputError } from "../errors.js";
import { packedIndex, packedPair, packedSize } from "../linalg/packed.js";
import { counted, quote, quoteAll } from "../wording.js";
import { eraseGaps, levelsOf } from "./columns/cells.js";
import type { GroupData } from "./dataset.js";
import { checkGroupSize, chooseGroups } from "./groups.js";
import type { Inputs } from "./inputs.js";
import { checkJobSize, LIMITS } from "./limits.js";
import type { DataSettings } from "./options.js";
import { GrowingCholesky } from "./scores/growing-cholesky.js";
import { columnSelector, nameFinder } from "./tables/names.js";
import { type Column, columnTexts, pickRows, rowRange } from "./tables/table.js";

interface Block {
  name: string;
  columns: Column[];
}

interface Covariance {
  variables: string[];
  packed: Float64Array;
}

/** One block a table or, with a group column, one a label in the order of the file. */
function blocksOf({ tables, labels }: Inputs, group: string | undefined): Block[] {
  if (group === undefined) return tables.map(({ columns }, at) => ({ name: labels[at], columns }));
  return tables.flatMap(({ columns, rows }) => {
    const at = nameFinder(columns.map(({ name }) => name))(group);
    if (at < 0) return [];
    const levels = levelsOf(columns[at]);
    return levels.labels.slice(0, LIMITS.groups + 1).map((name, level) => {
      const own = rowRange(rows).filter((row) => levels.codes[row] === level);
      return { name, columns: columns.toSpliced(at, 1).map((column) => pickRows(column, own)) };
    });
  });
}

/** The block as a symmetric matrix, or why it is none. Row names are optional, and one triangle is enough. */
function covarianceOf({ columns }: Block): Covariance | string {
  const size = columns[0]?.numbers.length ?? 0;
  const hasRowNames = columns.length === size + 1;
  const own = columns.slice(hasRowNames ? 1 : 0).map((column) => eraseGaps(column, []));
  if (own.length !== size || size < 2) return `it has ${counted(size, "row")} and ${counted(columns.length, "column")}`;
  const rowNames = hasRowNames ? columnTexts(columns[0]) : [];
  const variables = own.map(({ name, unnamed }, at) => (unnamed && hasRowNames ? rowNames[at] : name));
  const named = variables.map(nameFinder(rowNames));
  const rowOf = named.includes(-1) ? [...own.keys()] : named;
  const packed = new Float64Array(packedSize(size));
  for (let i = 0; i < size; i++) {
    if (own[i].text) return `column ${quote(variables[i])} holds text`;
    if (!(own[i].numbers[rowOf[i]] > 0)) return `the variance of ${quote(variables[i])} is not positive`;
    for (let j = 0; j <= i; j++) {
      const given = [own[j].numbers[rowOf[i]], own[i].numbers[rowOf[j]]].filter((value) => !Number.isNaN(value));
      const spread = Math.sqrt(own[i].numbers[rowOf[i]] * own[j].numbers[rowOf[j]]);
      if (!(Math.abs(given[0] - given[given.length - 1]) <= 1e-4 * spread)) {
        return `the entries for ${quoteAll([variables[j], variables[i]])} ${given.length > 0 ? "differ" : "are missing"}`;
      }
      packed[packedIndex(i, j)] = given[0];
    }
  }
  return { variables, packed };
}

export function refuseMatricesAsRows(inputs: Inputs, { group }: DataSettings): void {
  if (inputs.tables.some(({ rows, columns }) => rows > LIMITS.groups * columns.length)) return;
  const block = blocksOf(inputs, group).find((each) => typeof covarianceOf(each) !== "string");
  if (!block) return;
  throw new InputError(
    `${quote(block.name)} looks like a correlation matrix or a covariance matrix, not like rows of data. ` +
      "To fit matrices, give each one's sample size, as in --sizes 200,180.",
  );
}

function checkDefinite(correlations: Float64Array, variables: string[], name: string, size: number): void {
  // From fewer samples than variables, a matrix is rightly singular.
  const slack = size > variables.length ? -1e-10 : 1e-4;
  const shifted = correlations.slice();
  for (const at of variables.keys()) shifted[packedIndex(at, at)] += slack;
  const factor = new GrowingCholesky(shifted);
  for (const [at, variable] of variables.entries()) {
    const row = factor.offer(at);
    if (!(row[at] > 0)) {
      throw new InputError(
        `The matrix of ${quote(name)} is not positive definite from ${quote(variable)} on. Check its entries, ` +
          "compute it from complete rows and with more digits, or leave that variable out with --ignore.",
      );
    }
    factor.accept(at, row);
  }
}

function matrixGroup(name: string, matrix: Covariance, variables: string[], size: number, asIs: boolean): GroupData {
  checkGroupSize(name, size);
  const positions = variables.map(nameFinder(matrix.variables));
  const entry = (i: number, j: number): number => matrix.packed[packedIndex(positions[i], positions[j])];
  const covariances = new Float64Array(packedSize(variables.length)).map((_, at) => entry(...packedPair(at)));
  const correlations = covariances.map((value, at) => {
    const [i, j] = packedPair(at);
    return i === j ? 1 : value / Math.sqrt(entry(i, i)) / Math.sqrt(entry(j, j));
  });
  checkDefinite(correlations, variables, name, size);
  const degrees = asIs ? size : size - 1;
  const scatter = (asIs ? covariances : correlations).map((value) => value * degrees);
  return { name, rows: size, degrees, present: new Uint8Array(variables.length).fill(1), scatter };
}

/** Groups from covariance or correlation matrices. `sizes` follows the order of the input. */
export function matrixGroups(
  inputs: Inputs,
  sizes: number[],
  settings: DataSettings,
): { variables: string[]; groups: GroupData[] } {
  const needsRows = (["covariates", "id", "types", "levels", "missing"] as const).find(
    (key) => settings[key] !== undefined,
  );
  if (needsRows) throw new InputError(`--${needsRows} needs rows of data, and the input is matrices.`);
  const blocks = blocksOf(inputs, settings.group);
  if (blocks.length === 0) throw new InputError(`--group: there is no column ${quote(settings.group ?? "")}.`);
  if (sizes.length !== blocks.length || !sizes.every(Number.isInteger)) {
    throw new InputError(
      `--sizes must give one whole number for each matrix: ${quoteAll(blocks.map(({ name }) => name))}.`,
    );
  }
  const order = settings.groups
    ? chooseGroups(
        blocks.map(({ name }) => name),
        settings.groups,
      )
    : [...blocks.keys()];
  const matrices = order.map((at) => {
    const matrix = covarianceOf(blocks[at]);
    if (typeof matrix !== "string") return matrix;
    throw new InputError(
      `${quote(blocks[at].name)} is no covariance or correlation matrix: ${matrix}. For rows of data, drop --sizes.`,
    );
  });
  const inFirst = nameFinder(matrices[0].variables);
  const all = [
    ...new Set(matrices.flatMap((matrix, at) => matrix.variables.filter((name) => at === 0 || inFirst(name) < 0))),
  ];
  const select = columnSelector(all);
  const ignored = select("ignore", settings.ignore ?? []);
  const chosen = settings.columns ? select("columns", settings.columns) : [...all.keys()];
  const variables = chosen.filter((at) => !ignored.includes(at)).map((at) => all[at]);
  const finders = matrices.map((matrix) => nameFinder(matrix.variables));
  const unmatched = variables.filter((name) => finders.some((find) => find(name) < 0));
  if (unmatched.length > 0) {
    throw new InputError(
      `These variables are not in every matrix: ${quoteAll(unmatched)}. Rename them, or leave them out with --ignore.`,
    );
  }
  if (variables.length < 2) throw new InputError("A network needs at least two variables. Name more in --columns.");
  checkJobSize(variables.length, order.length);
  const groups = order.map((at, k) =>
    matrixGroup(blocks[at].name, matrices[k], variables, sizes[at], settings.margins === "as-is"),
  );
  return { variables, groups };
}
