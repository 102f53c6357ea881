import { positive } from "../model.js";
import { diagonalKey, shrinkageModel } from "./shrinkage.js";

/** exp(−ω²/2σ²) */
export const ridge = shrinkageModel({
  description: "Bayesian graphical ridge",
  keys: { sigma: positive("the standard deviation σ of the ridge", 1), diagonal: diagonalKey(1) },
  draw: (scales, { sigma }) => scales.ridge(sigma),
});
