import { calibration } from "./calibration.js";
import { elements, inefficiency } from "./draws.js";
import type { OutputName } from "./names.js";
import { classification, losses } from "./network-tables.js";
import type { Output, Setting } from "./output.js";
import { power } from "./power.js";
import { published } from "./published.js";
import { recovery } from "./recovery.js";
import { shrinkage } from "./shrinkage.js";
import { threshold } from "./threshold.js";
import { timing } from "./timing.js";

export const OUTPUTS: Record<OutputName, (settings: Setting[]) => Output> = {
  power,
  recovery,
  losses,
  classification,
  published,
  threshold,
  calibration,
  shrinkage,
  timing,
  elements,
  inefficiency,
};
