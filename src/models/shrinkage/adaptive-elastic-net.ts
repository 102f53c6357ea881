import { adaptiveLasso } from "./adaptive-lasso.js";
import { adaptiveRidge } from "./adaptive-ridge.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** The product of the adaptive lasso and the adaptive ridge: Smith, Bekker and Arashi, eqs. (19) to (21). */
export const adaptiveElasticNet = shrinkageModel({
  description: "Bayesian adaptive graphical elastic net (BAE)",
  keys: {
    lambdaShape: { ...adaptiveLasso.keys.lambdaShape, default: 0 },
    lambdaRate: { ...adaptiveLasso.keys.lambdaRate, default: 0.05 },
    tauShape: adaptiveRidge.keys.tauShape,
    tauRate: { ...adaptiveRidge.keys.tauRate, default: 0.5 },
    diagonal: diagonalKey(2),
  },
  draw(scales, prior) {
    scales.adaptiveLasso(prior.lambdaShape, prior.lambdaRate);
    scales.adaptiveRidge(prior.tauShape, prior.tauRate);
  },
});
