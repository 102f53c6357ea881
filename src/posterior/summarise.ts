import { allPairs } from "../linalg/packed.js";
import { samplingNotes } from "../sampling/notes.js";
import { summariseComparison, summariseSimilarity } from "./comparison-summary.js";
import { readContrast } from "./contrast.js";
import { pairEvidence } from "./evidence.js";
import { summariseGroup } from "./group-summary.js";
import { readNetwork } from "./network.js";
import { differenceNotes, networkNotes, runNotes } from "./notes.js";
import type { SummaryOptions } from "./options.js";
import { pooledMoments } from "./pooled.js";
import type { Posterior } from "./posterior.js";
import { summariseDiagnostics, summariseSettings } from "./run-summary.js";
import { scalarReader } from "./scalars.js";
import type { Comparison, Similarity, Summary } from "./summary.js";
import { createJudge } from "./verdict.js";
import { createView, resolveSummaryOptions, toMatrix, type View } from "./view.js";

/** Reads a posterior: each group's network, the differences between every two groups, and how far to trust them. */
export function summarise(posterior: Posterior, options?: SummaryOptions): Summary {
  const view = createView(posterior, resolveSummaryOptions(posterior.problem, options));
  const { model, dataset } = view.problem;
  const readScalar = scalarReader(view);
  const networks = view.groups.map((group) => readNetwork(view, group));
  const groups = networks.map((network) => summariseGroup(view, network, readScalar));

  const judge = createJudge(view, readScalar);
  const comparisons: Comparison[] = [];
  const similarity: Similarity[] = [];
  let withheld = 0;
  let needsMoreDraws = false;
  for (const [from, to] of allPairs(networks.length)) {
    const contrast = readContrast(view, networks[from], networks[to]);
    const evidence = pairEvidence(view, contrast);
    comparisons.push(summariseComparison(view, contrast, evidence, judge(contrast)));
    similarity.push(summariseSimilarity(view, contrast, readScalar));
    withheld += contrast.withheld;
    needsMoreDraws ||= evidence?.needsMoreDraws ?? false;
  }

  const { diagnostics, reasons } = summariseDiagnostics(view, posterior.complete);
  const notes = new Set([
    ...dataset.check.notes,
    ...samplingNotes(view.problem, view.chains),
    ...networkNotes(view, groups, similarity),
    ...runNotes(view, diagnostics, reasons),
    ...differenceNotes(withheld, needsMoreDraws),
  ]);
  return {
    model,
    variables: view.variables.map((variable) => dataset.variables[variable]),
    groups,
    comparisons,
    similarity,
    ...(view.family === "linked" && { nu: summariseLogOdds(view) }),
    diagnostics,
    settings: summariseSettings(view),
    data: dataset.check,
    notes: [...notes],
  };
}

function summariseLogOdds(view: View): Summary["nu"] {
  const { mean, sd } = pooledMoments(view, "logOdds", 0);
  return { mean: toMatrix(view, [], mean, 0), sd: toMatrix(view, [], sd, 0) };
}
