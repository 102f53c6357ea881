import { allPairs, packedIndex, packedSize } from "../../linalg/packed.js";
import { readContrast } from "../../posterior/contrast.js";
import { type PairEvidence, pairEvidence } from "../../posterior/evidence.js";
import { readNetwork } from "../../posterior/network.js";
import type { Comparison, Estimate, GroupSummary, Matrix, Pair } from "../../posterior/summary.js";
import { pairsAmong, type View, viewOf } from "../../posterior/view.js";
import type { Result } from "../../result.js";
import { commandLine } from "../../store/command-line.js";
import { VERSION } from "../../version.js";
import { leastAgreed } from "./agreement.js";
import { sharedLayout } from "./layout.js";
import { pairIndex } from "./lookup.js";
import { ChosenPairs, pairPosteriors } from "./pairs.js";
import { rounded } from "./rounding.js";
import { chosenTraces } from "./traces.js";
import {
  type ComparisonContent,
  type GroupContent,
  MOST_EDGES,
  type PackedMatrix,
  type ReportContent,
} from "./types.js";

/** Every pair keeps its posterior while that takes no more intervals than this: 68 variables in two groups. */
const MOST_INTERVALS = 7000;

function pack(matrix: Matrix): PackedMatrix {
  const packed: PackedMatrix = [];
  matrix.forEach((row, i) => {
    for (const value of row.slice(0, i + 1)) packed.push(value === null ? null : rounded(value));
  });
  return packed;
}

function groupContent(view: View, group: GroupSummary, position: number): GroupContent {
  const { precisionMean: _mean, precisionSd: _sd, partialCorrelation, inclusion, edges, ...rest } = group;
  const { variables, groups } = view.problem.dataset;
  const { present } = groups[view.groups[position]];
  return {
    ...rest,
    partial: pack(partialCorrelation),
    inclusion: inclusion && pack(inclusion),
    edges: edges.slice(0, MOST_EDGES),
    selectedEdges: edges.length,
    absent: view.variables.filter((variable) => !present[variable]).map((variable) => variables[variable]),
  };
}

function comparisonContent(comparison: Comparison): ComparisonContent {
  const { onlyFrom: _from, onlyTo: _to, probability, differentialNetwork, ...rest } = comparison;
  return {
    ...rest,
    probability: probability && pack(probability),
    differentialNetwork: differentialNetwork?.slice(0, MOST_EDGES),
  };
}

function sameness({ variables }: View, evidence: PairEvidence): PackedMatrix {
  return variables.flatMap((second, i) =>
    variables.slice(0, i + 1).map((first) => Number(evidence.grade(packedIndex(first, second)) === "same")),
  );
}

/** Every pair of a small fit. Of a large one: those that a network draws, the likely differences, and `wanted`. */
function pairsToKeep(
  content: Pick<ReportContent, "variables" | "groups" | "comparisons">,
  wanted: Pair[],
): Uint32Array {
  const { variables, groups, comparisons } = content;
  if (packedSize(variables.length - 1) * (groups.length + comparisons.length) <= MOST_INTERVALS) {
    return pairsAmong([...variables.keys()]);
  }
  const drawn = [
    ...groups.flatMap(({ edges }) => edges),
    ...comparisons.flatMap(({ differences, differentialNetwork = [] }) => [...differences, ...differentialNetwork]),
  ];
  const kept = new Set([...wanted, ...drawn.map(({ pair }) => pair)].map((pair) => pairIndex(content, pair)));
  for (const { probability = [] } of comparisons) {
    probability.forEach((value, index) => {
      if (value !== null && value >= 0.25) kept.add(index);
    });
  }
  return Uint32Array.from(kept).sort();
}

/** Gathers what the report shows. The posteriors of `pairs` are kept however large the fit is. */
export function reportContent(result: Result, pairs: Pair[] = []): ReportContent {
  const { nu: _nu, ...summary } = result;
  const view = viewOf(result);
  const groups = result.groups.map((group, position) => groupContent(view, group, position));
  const comparisons = result.comparisons.map(comparisonContent);
  const chosen = new ChosenPairs(view, pairsToKeep({ variables: result.variables, groups, comparisons }, pairs));

  const networks = view.groups.map((group) => readNetwork(view, group));
  const differences: (Estimate | null)[][] = [];
  for (const [position, [from, to]] of allPairs(networks.length).entries()) {
    const contrast = readContrast(view, networks[from], networks[to]);
    const evidence = pairEvidence(view, contrast);
    comparisons[position].same = evidence && sameness(view, evidence);
    differences.push(chosen.estimates(contrast));
  }

  return {
    ...summary,
    groups,
    comparisons,
    layout: sharedLayout(view),
    pairs: pairPosteriors(view, chosen, networks, differences),
    traces: chosenTraces(view),
    agreement: leastAgreed(view),
    command: commandLine(result),
    version: VERSION,
    knownEdges: view.problem.knownEdges.length,
  };
}
