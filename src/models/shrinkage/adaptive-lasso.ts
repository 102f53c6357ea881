import { nonNegative, positive } from "../model.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** (|ω| + lambdaRate)^−(lambdaShape + 1) */
export const adaptiveLasso = shrinkageModel({
  description: "Bayesian adaptive graphical lasso (BAGL)",
  keys: {
    lambdaShape: nonNegative("the shape of each pair's gamma prior on λ", 0.01),
    lambdaRate: positive("the rate of each pair's gamma prior on λ", 1e-6),
    diagonal: diagonalKey(1),
  },
  draw: (scales, prior) => scales.adaptiveLasso(prior.lambdaShape, prior.lambdaRate),
});
