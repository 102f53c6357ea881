/** Apart from the outputs themselves, so that reading a design loads no plotting library. */
export const OUTPUT_NAMES = [
  "power",
  "recovery",
  "losses",
  "classification",
  "published",
  "threshold",
  "calibration",
  "shrinkage",
  "timing",
  "elements",
  "inefficiency",
] as const;

export type OutputName = (typeof OUTPUT_NAMES)[number];
