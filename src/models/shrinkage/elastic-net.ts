import { lasso } from "./lasso.js";
import { ridge } from "./ridge.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** exp(−λ|ω| − ω²/2σ²) */
export const elasticNet = shrinkageModel({
  description: "Bayesian graphical elastic net",
  keys: { lambda: lasso.keys.lambda, sigma: ridge.keys.sigma, diagonal: diagonalKey((_, { lambda }) => lambda + 1) },
  draw(scales, { lambda, sigma }) {
    scales.lasso(lambda);
    scales.ridge(sigma);
  },
});
