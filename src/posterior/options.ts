import * as z from "zod";
import { InputError } from "../errors.js";
import { MODELS, type ModelName } from "../models/registry.js";

const EDGE_RULES = ["probability", "fdr", "threshold", "wishart-ratio", "wishart"] as const;
export type EdgeRule = (typeof EDGE_RULES)[number];

/** ψ of Smith, Bekker and Arashi, eq. (15). */
const PAPER_THRESHOLD = 0.12;

const share = z.number().gt(0).lt(1);
const cut = z.number().min(0).max(1);
const names = z.array(z.coerce.string()).min(1);

/** How a posterior is read. All of these can be changed without a refit. */
export const summaryOptions = z.object({
  fdr: share.default(0.05).meta({ description: "false discovery rate of the listed differences", value: "RATE" }),
  level: share.default(0.95).meta({ description: "mass of every credible interval", value: "MASS" }),
  edgeRule: z.enum(EDGE_RULES).optional().meta({
    description: "how a group's edges are chosen (default: threshold for shrinkage models, else probability)",
    value: "RULE",
  }),
  threshold: cut.optional().meta({
    description: `the edge rule's cut: an inclusion probability (default 0.5) or a partial correlation (${PAPER_THRESHOLD})`,
    value: "CUT",
  }),
  eta: cut.optional().meta({ description: "the cut of the wishart rule (default: the threshold)", value: "CUT" }),
  showGroups: names.optional().meta({ description: "report only these groups, in this order", value: "A,B" }),
  showVariables: names.optional().meta({
    description: "report only these variables, still conditional on all the others",
    value: "A,B",
  }),
});

export type SummaryOptions = z.input<typeof summaryOptions>;

export interface EdgeSettings {
  edgeRule: EdgeRule;
  /** The cut that the rule uses. */
  threshold: number;
}

export function edgeSettings(model: ModelName, options: SummaryOptions): EdgeSettings {
  const shrinkage = MODELS[model].family === "shrinkage";
  const edgeRule = options.edgeRule ?? (shrinkage ? "threshold" : "probability");
  const usesProbability = edgeRule === "probability" || edgeRule === "fdr";
  if (shrinkage && usesProbability) {
    throw new InputError(
      `--edge-rule ${edgeRule} needs inclusion probabilities, which the ${model} model does not have. ` +
        "Use threshold, wishart-ratio or wishart.",
    );
  }
  const threshold = options.threshold ?? (usesProbability || edgeRule === "wishart-ratio" ? 0.5 : PAPER_THRESHOLD);
  return { edgeRule, threshold: edgeRule === "wishart" ? (options.eta ?? threshold) : threshold };
}
