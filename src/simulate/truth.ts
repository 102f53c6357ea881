import * as z from "zod";
import { InputError } from "../errors.js";
import { allPairs } from "../linalg/packed.js";
import type { Pair } from "../posterior/summary.js";
import { isPositiveDefinite, partialCorrelations, type Square, subtract } from "./matrices.js";

/** The networks behind a data set. The precision matrices decide everything else. */
export interface Truth {
  variables: string[];
  groups: { name: string; precision: Square }[];
}

/** Below this, a partial correlation or a difference of two is rounding error. */
const NEGLIGIBLE = 1e-12;

export function isNonzero(value: number): boolean {
  return Math.abs(value) > NEGLIGIBLE;
}

/** The truth with what follows from it, in the shape of a fit's summary. */
export function describeTruth({ variables, groups }: Truth) {
  const partials = groups.map((group) => partialCorrelations(group.precision));
  const nonzeroPairs = (matrix: Square) =>
    allPairs(variables.length)
      .filter(([i, j]) => isNonzero(matrix[i][j]))
      .map(([i, j]) => ({ pair: [variables[i], variables[j]] as Pair, value: matrix[i][j] }));
  return {
    variables,
    groups: groups.map((group, index) => ({ ...group, edges: nonzeroPairs(partials[index]) })),
    comparisons: allPairs(groups.length).map(([from, to]) => ({
      from: groups[from].name,
      to: groups[to].name,
      differences: nonzeroPairs(subtract(partials[to], partials[from])),
    })),
  };
}

const truthShape = z.object({
  variables: z.array(z.string()).min(2),
  groups: z.array(z.object({ name: z.string(), precision: z.array(z.array(z.number())) })).min(1),
});

/** Checks a truth that comes from outside. `source` names it in messages. */
export function parseTruth(given: unknown, source: string): Truth {
  const parsed = truthShape.safeParse(given);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(
      `${source} is not a truth (${path.join(".") || "top level"}: ${message}). ` +
        "It needs `variables`, and `groups` that each have a `name` and a `precision` matrix, as diffnet simulate writes.",
    );
  }
  const p = parsed.data.variables.length;
  for (const { name, precision } of parsed.data.groups) {
    const isSquare = precision.length === p && precision.every((row) => row.length === p);
    if (!isSquare || !isPositiveDefinite(precision)) {
      throw new InputError(
        `In ${source}, the precision of group "${name}" must be a symmetric, positive definite ${p} × ${p} matrix.`,
      );
    }
  }
  return parsed.data;
}
