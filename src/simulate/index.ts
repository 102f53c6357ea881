export type { SimulationOptions } from "./options.js";
export type { Classification } from "./scoring/classification.js";
export type { Curves } from "./scoring/curves.js";
export type { Losses } from "./scoring/losses.js";
export { type Score, scoreFit } from "./scoring/score.js";
export {
  calibrateThreshold,
  THRESHOLDS,
  type ThresholdCalibration,
  type ThresholdCurve,
  thresholdCurve,
} from "./scoring/threshold.js";
export { type Simulation, simulate } from "./simulate.js";
export { STRUCTURE_NAMES, type StructureName } from "./structures/registry.js";
export type { Truth } from "./truth.js";
