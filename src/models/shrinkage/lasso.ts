import { positive } from "../model.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** exp(−λ|ω|) */
export const lasso = shrinkageModel({
  description: "Bayesian graphical lasso",
  keys: { lambda: positive("the rate λ of the lasso", 1), diagonal: diagonalKey((_, { lambda }) => lambda) },
  draw: (scales, { lambda }) => scales.lasso(lambda),
});
