/** What a reader must know before trusting a summary, in whole sentences. */
import { counted, quoteAll } from "../wording.js";
import { LEAST_DRAWS_FOR_CENTRALITY } from "./centrality.js";
import { LEAST_SWEEPS_FOR_CLAIMS } from "./contrast.js";
import { LEAST_DRAWS_FOR_QUANTILES } from "./intervals.js";
import type { Diagnostics, GroupSummary, Similarity } from "./summary.js";
import { showsEveryVariable, type View } from "./view.js";

const RUN_LONGER = "Run longer, with a larger --draws or with `diffnet resume`.";

/** Groups this unequal have visibly different noise in their estimates. */
const UNEQUAL_SIZES = 1.25;

export function runNotes(view: View, diagnostics: Diagnostics, reasons: string[]): string[] {
  const { problem, chains, recorded, draws } = view;
  const notes: string[] = [];
  if (!diagnostics.complete) {
    notes.push(`The run is incomplete: these results rest on the ${counted(recorded, "draw")} that it had made.`);
  } else if (chains.length < problem.chains) {
    notes.push(
      `This fit holds ${chains.length} of its ${problem.chains} chains; \`diffnet merge\` joins the others to it.`,
    );
  }
  if (!diagnostics.converged) notes.push(["The run has not converged.", ...reasons, RUN_LONGER].join(" "));
  if (recorded < LEAST_SWEEPS_FOR_CLAIMS && view.groups.length > 1) {
    notes.push(`With fewer than ${LEAST_SWEEPS_FOR_CLAIMS} draws, no difference is listed and no verdict is given.`);
  }
  if (draws.count < LEAST_DRAWS_FOR_QUANTILES) {
    const centrality = draws.count < LEAST_DRAWS_FOR_CENTRALITY ? ", and centrality is left out" : "";
    const remedy = recorded >= LEAST_DRAWS_FOR_QUANTILES ? " A larger --draw-memory keeps more." : "";
    notes.push(
      `With ${counted(draws.count, "whole draw")} kept, intervals are normal approximations${centrality}.${remedy}`,
    );
  }
  const { maxRhat, minEss, medianEss, minTailEss, maxMcse, inefficiency } = diagnostics;
  if ([maxRhat, minEss, medianEss, minTailEss, maxMcse, inefficiency].includes(null)) {
    notes.push("Some diagnostics are undefined, because the chains are too short or their draws never moved.");
  }
  return notes;
}

export function networkNotes(view: View, groups: GroupSummary[], similarity: Similarity[]): string[] {
  const { variables } = view.problem.dataset;
  const data = view.groups.map((group) => view.problem.dataset.groups[group]);
  const notes: string[] = [];
  const empty = groups.filter((group) => group.edges.length === 0).map((group) => group.name);
  if (empty.length > 0) {
    notes.push(`No edge was found in ${groupList(empty)}. That is lack of evidence; it does not show independence.`);
  }
  if (similarity.some(({ correlation }) => correlation === null)) {
    notes.push("The correlation of two groups' networks is undefined where a network is empty or has a single pair.");
  }
  const rows = data.map((group) => group.rows);
  if (view.family !== "joint" && Math.max(...rows) > UNEQUAL_SIZES * Math.min(...rows)) {
    notes.push(
      `Under the ${view.problem.model} model, strength and rewiring add up each group's noise, which depends on its ` +
        "size. These groups differ in size, so compare those measures under --model joint.",
    );
  }
  if (!showsEveryVariable(view)) {
    notes.push(
      `${view.variables.length} of ${variables.length} variables are shown. Their partial correlations are still ` +
        "conditional on all the others; lists, verdicts and centrality cover only the pairs shown.",
    );
  }
  return notes;
}

export function differenceNotes(withheld: number, needsMoreDraws: boolean): string[] {
  const notes: string[] = [];
  if (withheld > 0) {
    const which =
      withheld === 1
        ? "is not listed because the chains disagree about it"
        : "are not listed because the chains disagree about them";
    notes.push(`${counted(withheld, "possible difference")} ${which}. ${RUN_LONGER}`);
  }
  if (needsMoreDraws) {
    notes.push(
      `There are too few draws to resolve the evidence of no difference for some undecided pairs. ${RUN_LONGER}`,
    );
  }
  return notes;
}

function groupList(names: string[]): string {
  return `${names.length === 1 ? "group" : "groups"} ${quoteAll(names)}`;
}
