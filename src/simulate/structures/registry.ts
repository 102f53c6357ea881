import type { Random } from "../../random/random.js";
import { identity, type Square } from "../matrices.js";
import { ar1, ar2, type Components, circle, cluster, scaleFree, twoBand } from "./paper.js";
import { type Planting, plantedPrecisions } from "./planted.js";
import { bandGraph, type Graph, hubGraph, randomGraph, relatedPrecisions } from "./related.js";

interface Structure {
  description: string;
  /** One precision matrix a group. */
  build(options: Planting, random: Random): Square[];
}

/** Groups take the two components in turn. */
function fromPaper(description: string, components: (p: number, random: Random) => Components): Structure {
  return {
    description,
    build({ variables, groups }, random) {
      const both = components(variables, random);
      return Array.from({ length: groups }, (_, group) => both[group % 2]);
    },
  };
}

function related(description: string, graph: (p: number, random: Random) => Graph): Structure {
  return {
    description,
    build: ({ variables, groups }, random) => relatedPrecisions(graph(variables, random), variables, groups, random),
  };
}

export const STRUCTURES = {
  planted: { description: "a shared sparse graph, with differences of a chosen size", build: plantedPrecisions },
  independent: fromPaper("no edges", (p) => [identity(p), identity(p)]),
  ar1: fromPaper("the paper's M1: every pair, fading with distance", ar1),
  ar2: fromPaper("the paper's M2: lags 1 and 2", ar2),
  "scale-free": fromPaper("the paper's M3: a preferential-attachment tree", scaleFree),
  "two-band": fromPaper("the paper's M4: a chain through each half of the variables", twoBand),
  cluster: fromPaper("the paper's M5: two complete blocks", cluster),
  circle: fromPaper("the paper's M6: a ring", circle),
  band: related("multiGGM's lags 1 and 2; further groups flip a tenth of the pairs", bandGraph),
  random: related("multiGGM's random tenth of the pairs; further groups as in band", randomGraph),
  hub: related("multiGGM's hubs, one node in five; further groups as in band", hubGraph),
} satisfies Record<string, Structure>;

export type StructureName = keyof typeof STRUCTURES;
export const STRUCTURE_NAMES = Object.keys(STRUCTURES) as [StructureName, ...StructureName[]];
