/** The measures of the paper that need the draws of Ω themselves. They describe the first chain and group. */
import { inefficiencyFactor } from "../diagnostics/autocorrelation.js";
import { InputError } from "../errors.js";
import { packedIndex } from "../linalg/packed.js";
import type { Posterior } from "../posterior/posterior.js";
import { seriesColumn } from "../sampling/series.js";
import { median } from "../stats/quantile.js";

export interface DrawMeasures {
  /** Figure 1: the posterior medians of ω₁₁, ω₁₂ and ρ₁₂. */
  diagonal: number;
  offDiagonal: number;
  partial: number;
  /** Section 3.5: the median over the entries of Ω. */
  inefficiency: number;
}

export function measureDraws({ problem, chains: [{ draws }] }: Posterior): DrawMeasures {
  if (draws.stride > 1) {
    throw new InputError(
      "The outputs elements and inefficiency need every draw, but these do not all fit in memory. Ask for fewer draws.",
    );
  }
  const column = (i: number, j: number) => seriesColumn(draws, packedIndex(i, j));
  const diagonals = problem.dataset.variables.map((_, i) => column(i, i));
  const precision = (i: number, j: number) =>
    i === j ? diagonals[i] : column(i, j).map((rho, draw) => -rho * Math.sqrt(diagonals[i][draw] * diagonals[j][draw]));
  const factors = diagonals.flatMap((_, i) =>
    Array.from({ length: i + 1 }, (_, j) => inefficiencyFactor(precision(i, j))),
  );
  return {
    diagonal: median(precision(0, 0)),
    offDiagonal: median(precision(0, 1)),
    partial: median(column(0, 1)),
    inefficiency: median(factors.filter((factor) => factor !== null)),
  };
}
