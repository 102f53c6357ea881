import { CholeskyDecomposition } from "ml-matrix";
import { InputError } from "../errors.js";
import { parseOptions } from "../parse-options.js";
import { Random } from "../random/random.js";
import type { Square } from "./matrices.js";
import { type SimulationOptions, type SimulationSettings, simulationOptions } from "./options.js";
import { STRUCTURES } from "./structures/registry.js";
import type { Truth } from "./truth.js";

export interface Simulation {
  /** One table a group, as `fit` takes them. */
  data: { name: string; variables: string[]; rows: Float64Array[] }[];
  truth: Truth;
}

const MOST_VALUES = 100e6;
/** Far from the chains' streams, so that data and a fit of them may share a seed. */
const FIRST_STREAM = 2 ** 20;

/** Gaussian rows of mean zero, with the networks that they were drawn from. */
export function simulate(options: SimulationOptions = {}): Simulation {
  const settings = parseOptions(simulationOptions, options);
  const sizes = groupSizes(settings);
  const truth = drawTruth(settings);
  const data = truth.groups.map(({ name, precision }, group) => ({
    name,
    variables: truth.variables,
    rows: gaussianRows(precision, sizes[group], new Random(settings.seed, FIRST_STREAM + 1 + group)),
  }));
  return { data, truth };
}

/** The networks do not depend on the number of rows. */
function drawTruth(settings: SimulationSettings): Truth {
  const { structure, variables, seed } = settings;
  const stray = (["differences", "effect", "degree"] as const).find((key) => settings[key] !== undefined);
  if (stray && structure !== "planted") {
    throw new InputError(`"${stray}" belongs to the structure "planted", not to "${structure}". Leave it out.`);
  }
  const { differences = Math.round(0.3 * variables), effect = 0.3, degree = 2 } = settings;
  const precisions = STRUCTURES[structure].build(
    { variables, groups: groupSizes(settings).length, differences, effect, degree },
    new Random(seed, FIRST_STREAM),
  );
  return {
    variables: Array.from({ length: variables }, (_, index) => `V${index + 1}`),
    groups: precisions.map((precision, group) => ({ name: String(group + 1), precision })),
  };
}

function groupSizes({ rows, groups, variables }: SimulationSettings): number[] {
  if (rows.length > 1 && groups !== undefined && groups !== rows.length) {
    throw new InputError(`There are ${groups} groups but ${rows.length} numbers of rows. Give one, or one a group.`);
  }
  const sizes: number[] = rows.length > 1 ? rows : new Array(groups ?? 2).fill(rows[0]);
  const values = variables * sizes.reduce((sum, size) => sum + size + variables, 0);
  if (values > MOST_VALUES) {
    throw new InputError(
      `These rows and networks hold ${Math.ceil(values / 1e6)} million values, and the limit is ${MOST_VALUES / 1e6} million. ` +
        "Ask for fewer rows, variables or groups.",
    );
  }
  return sizes;
}

/** With Ω = LL' and z standard normal, the solution of L'x = z has covariance Ω⁻¹. */
function gaussianRows(precision: Square, count: number, random: Random): Float64Array[] {
  const p = precision.length;
  const lower = new CholeskyDecomposition(precision).lowerTriangularMatrix.to2DArray();
  const values = new Float64Array(count * p);
  return Array.from({ length: count }, (_, index) => {
    const row = values.subarray(index * p, (index + 1) * p);
    for (let i = 0; i < p; i++) row[i] = random.normal();
    for (let i = p - 1; i >= 0; i--) {
      const factors = lower[i];
      const solved = row[i] / factors[i];
      row[i] = solved;
      for (let j = 0; j < i; j++) row[j] -= factors[j] * solved;
    }
    return row;
  });
}
