import type { DesignOptions, Method } from "./design.js";
import { PAPER_ROWS_PER_VARIABLE, PAPER_STRUCTURES } from "./published.js";

const BAE: Method = { label: "BAE", model: "adaptive-elastic-net" };
const BAGL: Method = { label: "BAGL", model: "adaptive-lasso" };
const BAGR: Method = { label: "BAGR", model: "adaptive-ridge" };
/** A flat prior off the diagonal, whose posterior mean is (n + p + 1)(S + I)⁻¹: what the paper prints as BAGR. */
const UNSHRUNK: Method = { label: "unshrunk", model: "ridge", prior: { sigma: 1e6 }, warmup: 200, draws: 2000 };
/** Its moves for collinear data make a sweep dear on the dense structures. */
const JOINT: Method = { model: "joint", warmup: 300, draws: 700 };

const PAPER_FIT = { margins: "as-is", chains: 1, warmup: 5000, draws: 10000 } as const;
const PAPER_GRID = {
  structures: PAPER_STRUCTURES,
  variables: [10, 30, 50],
  rowsPerVariable: PAPER_ROWS_PER_VARIABLE,
  fit: PAPER_FIT,
  replicates: 50,
};

export const PRESETS = {
  planning: {
    description: "the power to find a difference of a given size, by number of rows",
    design: { rows: [50, 100, 200, 400], effects: [0.2, 0.3], replicates: 20, outputs: ["power"] },
  },
  calibration: {
    description: "of the pairs that joint gives a probability near q, the share that truly differ",
    design: { rows: [100, 300], effects: [0.15, 0.25, 0.35], replicates: 40, outputs: ["calibration", "power"] },
  },
  paper: {
    description: "Tables 4 to 6 and Figure 2 of Smith, Bekker and Arashi, with joint beside them",
    design: {
      ...PAPER_GRID,
      models: [BAE, BAGL, BAGR, UNSHRUNK, JOINT],
      outputs: ["losses", "classification", "published", "threshold", "power", "timing"],
    },
  },
  "paper-threshold": {
    description: "their calibration of the edge threshold, eq. (15), and Figure 2 alone",
    design: { ...PAPER_GRID, models: [BAE], outputs: ["threshold"] },
  },
  "paper-elements": {
    description: "their Figure 1: single entries of the precision matrix as p and n grow",
    design: {
      structures: ["independent"],
      variables: [5, 10, 25, 50, 75],
      rows: [100, 250, 500, 1000],
      groups: 1,
      models: ["elastic-net"],
      fit: { ...PAPER_FIT, warmup: 100, draws: 400 },
      replicates: 10,
      outputs: ["elements"],
    },
  },
  "paper-timing": {
    description: "their Figure 3: the time for 1,000 sweeps of one network",
    design: {
      structures: PAPER_STRUCTURES,
      variables: [10, 25, 50, 75, 100],
      groups: 1,
      models: ["elastic-net"],
      fit: { ...PAPER_FIT, warmup: 0, draws: 1000 },
      replicates: 3,
      outputs: ["timing"],
    },
  },
  "paper-inefficiency": {
    description: "their inefficiency factor, from 3,000 draws at 300 lags",
    design: {
      structures: PAPER_STRUCTURES,
      variables: [10],
      groups: 1,
      models: ["elastic-net"],
      fit: { ...PAPER_FIT, draws: 3000 },
      replicates: 30,
      outputs: ["inefficiency"],
    },
  },
  "double-shrinkage": {
    description: "the bias of strong edges under the elastic net, beside lasso and ridge alone",
    design: {
      structures: ["ar2", "cluster", "circle"],
      variables: [20],
      rows: [50, 200, 800],
      models: ["lasso", "ridge", "elastic-net", BAGL, BAGR, BAE],
      fit: { margins: "gaussian", chains: 1, warmup: 300, draws: 1500 },
      replicates: 10,
      outputs: ["shrinkage"],
    },
  },
  "multiggm-timing": {
    description: "multiGGM's timing table: 200 + 100 sweeps of two groups",
    design: {
      structures: ["band"],
      variables: [10, 20, 30, 50, 100],
      rows: [100],
      models: ["ssvs", "gwishart"],
      fit: { margins: "gaussian", chains: 1, warmup: 200, draws: 100 },
      replicates: 3,
      outputs: ["timing"],
    },
  },
  "multiggm-recovery": {
    description: "multiGGM's hub example, on 20 data sets",
    design: {
      structures: ["hub"],
      variables: [15],
      rows: [100],
      models: [
        { model: "gwishart", prior: { b: 4 } },
        { model: "ssvs", prior: { v0: 0.001, b: 4 }, threshold: 0.3 },
      ],
      fit: { margins: "gaussian", chains: 1, warmup: 2000, draws: 1000 },
      replicates: 20,
      outputs: ["recovery"],
    },
  },
} satisfies Record<string, { description: string; design: DesignOptions }>;

export type PresetName = keyof typeof PRESETS;
