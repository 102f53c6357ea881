import type { StartOptions } from "../src/fit.js";
import { dataFile, type Shape } from "./data.js";
import { runCase, type Usage } from "./measure.js";
import type { Pace } from "./pace.js";
import type { Sweeps } from "./sweeps.js";

/** The pace of one chain on data of this shape. */
export function sample(shape: Shape, options: StartOptions & Sweeps): Pace & Usage {
  return runCase("sampling", { file: dataFile(shape), options });
}
