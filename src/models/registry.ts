import { joint } from "./joint/joint.js";
import { gwishart } from "./linked/gwishart.js";
import { ssvs } from "./linked/ssvs.js";
import type { ModelDefinition } from "./model.js";
import { adaptiveElasticNet } from "./shrinkage/adaptive-elastic-net.js";
import { adaptiveLasso } from "./shrinkage/adaptive-lasso.js";
import { adaptiveRidge } from "./shrinkage/adaptive-ridge.js";
import { elasticNet } from "./shrinkage/elastic-net.js";
import { lasso } from "./shrinkage/lasso.js";
import { ridge } from "./shrinkage/ridge.js";

const DEFINITIONS = {
  joint,
  ssvs,
  gwishart,
  "adaptive-elastic-net": adaptiveElasticNet,
  "adaptive-lasso": adaptiveLasso,
  "adaptive-ridge": adaptiveRidge,
  "elastic-net": elasticNet,
  lasso,
  ridge,
};

export type ModelName = keyof typeof DEFINITIONS;
export const MODELS: Record<ModelName, ModelDefinition> = DEFINITIONS;
export const MODEL_NAMES = Object.keys(MODELS) as [ModelName, ...ModelName[]];
