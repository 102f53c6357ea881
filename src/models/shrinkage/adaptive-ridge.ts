import { nonNegative, positive } from "../model.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** (ω²/2 + tauRate)^−(tauShape + ½) */
export const adaptiveRidge = shrinkageModel({
  description: "Bayesian adaptive graphical ridge (BAGR)",
  keys: {
    tauShape: nonNegative("the shape of each pair's gamma prior on the precision τ", 1),
    tauRate: positive("the rate of each pair's gamma prior on the precision τ", 0.01),
    diagonal: diagonalKey(1),
  },
  draw: (scales, prior) => scales.adaptiveRidge(prior.tauShape, prior.tauRate),
});
