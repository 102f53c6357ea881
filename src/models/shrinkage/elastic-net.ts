import { lasso } from "./lasso.js";
import { ridge } from "./ridge.js";
import { lassoPrecision } from "./scales.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** exp(−λ|ω| − ω²/2σ²) */
export const elasticNet = shrinkageModel({
  description: "Bayesian graphical elastic net",
  keys: { lambda: lasso.keys.lambda, sigma: ridge.keys.sigma, diagonal: diagonalKey((_, { lambda }) => lambda + 1) },
  precision: (omega, { lambda, sigma }, random) => lassoPrecision(omega, lambda, random) + 1 / (sigma * sigma),
});
