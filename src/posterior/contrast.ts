import { comparableChains } from "../diagnostics/trace-diagnostics.js";
import { benjaminiHochberg, selectByProbability } from "../stats/false-discovery.js";
import { normalCdf } from "../stats/normal.js";
import { chainsDisagree } from "./agreement.js";
import type { PairValues } from "./intervals.js";
import type { Network } from "./network.js";
import { comparisonIndex, pooledMean } from "./pooled.js";
import type { DifferenceKind } from "./summary.js";
import { estimableVariables, pairsAmong, type View } from "./view.js";

/** With fewer recorded sweeps, probabilities and standard deviations are mostly noise, and nothing is claimed. */
export const LEAST_SWEEPS_FOR_CLAIMS = 50;

/** The posterior of `to` minus `from`, as packed matrices. */
export interface Contrast extends PairValues {
  groups: [number, number];
  from: Network;
  to: Network;
  /** The pairs shown that both groups can estimate. */
  pairs: Uint32Array;
  /** Joint model: that the pair differs. */
  probability?: Float64Array;
  /** Other models. */
  qValue?: Float64Array;
  /** Linked and joint models: that the edge is in one group's graph and not in the other's. */
  onlyFrom?: Float64Array;
  onlyTo?: Float64Array;
  /** The list at the false discovery rate, surest first. */
  listed: number[];
  /** How many more pairs would be on it if the chains agreed about them. */
  withheld: number;
}

export function readContrast(view: View, from: Network, to: Network): Contrast {
  const groups: [number, number] = [from.groups[0], to.groups[0]];
  const position = comparisonIndex(view.problem, ...groups);
  // Under a shrinkage prior the groups are independent.
  const products = view.family === "shrinkage" ? undefined : pooledMean(view, "products", position);
  const both = view.family === "shrinkage" ? undefined : pooledMean(view, "both", position);
  const probability = view.family === "joint" ? pooledMean(view, "differs", position) : undefined;
  const alone = ({ inclusion }: Network) => both && inclusion?.map((value, pair) => Math.max(0, value - both[pair]));
  const contrast: Contrast = {
    groups,
    from,
    to,
    pairs: pairsAmong(estimableVariables(view, groups)),
    mean: to.mean.map((value, pair) => (probability?.[pair] === 0 ? 0 : value - from.mean[pair])),
    sd: to.sd.map((sd, pair) => {
      const covariance = products ? products[pair] - from.mean[pair] * to.mean[pair] : 0;
      return Math.sqrt(Math.max(0, sd * sd + from.sd[pair] ** 2 - 2 * covariance));
    }),
    nonzero:
      probability ?? (both && from.nonzero?.map((value, pair) => value + (to.nonzero?.[pair] ?? 0) - both[pair])),
    probability,
    onlyFrom: alone(from),
    onlyTo: alone(to),
    listed: [],
    withheld: 0,
  };
  if (!probability) contrast.qValue = qValues(contrast);
  if (view.recorded >= LEAST_SWEEPS_FOR_CLAIMS) listDifferences(view, contrast);
  return contrast;
}

function qValues({ pairs, mean, sd }: Contrast): Float64Array {
  const tails = new Float64Array(pairs).map((pair) =>
    sd[pair] === 0 ? 1 : 2 * normalCdf(-Math.abs(mean[pair]) / sd[pair]),
  );
  const adjusted = benjaminiHochberg(tails);
  const packed = new Float64Array(mean.length).fill(1);
  for (let i = 0; i < pairs.length; i++) packed[pairs[i]] = adjusted[i];
  return packed;
}

function listDifferences(view: View, contrast: Contrast): void {
  const { pairs, probability, qValue, mean, sd, groups } = contrast;
  const sample = { problem: view.problem, chains: comparableChains(view.chains) };
  const agreed = (pair: number) => !chainsDisagree(sample, groups, pair);
  let unchecked: number[] = [];
  if (probability) {
    unchecked = selectByProbability(pairs, probability, view.fdr);
    // The rate is a mean over the list, so the list is drawn up afresh without the disputed pairs.
    const likely = pairs.filter((pair) => probability[pair] > 0.5 && agreed(pair));
    contrast.listed = selectByProbability(likely, probability, view.fdr).sort(
      (a, b) => probability[b] - probability[a] || Math.abs(mean[b]) - Math.abs(mean[a]),
    );
  } else if (qValue) {
    unchecked = [...pairs.filter((pair) => qValue[pair] <= view.fdr)];
    contrast.listed = unchecked.filter(agreed).sort((a, b) => Math.abs(mean[b] / sd[b]) - Math.abs(mean[a] / sd[a]));
  }
  contrast.withheld = unchecked.filter((pair) => !agreed(pair)).length;
}

/** How the pair differs, if it does. */
export function differenceKind({ from, to, probability, onlyFrom, onlyTo }: Contrast, pair: number): DifferenceKind {
  if (probability && onlyFrom && onlyTo) {
    const inBoth = probability[pair] - onlyFrom[pair] - onlyTo[pair];
    if (Math.max(onlyFrom[pair], onlyTo[pair]) > inBoth) return onlyTo[pair] > onlyFrom[pair] ? "gained" : "lost";
  } else if (from.selected[pair] !== to.selected[pair]) {
    return to.selected[pair] ? "gained" : "lost";
  }
  const grew = Math.abs(to.mean[pair]) > Math.abs(from.mean[pair]);
  // A value within one standard deviation of zero has no sign to keep or to reverse.
  const lesser = grew ? from : to;
  if (Math.abs(lesser.mean[pair]) < lesser.sd[pair]) return grew ? "gained" : "lost";
  if (from.mean[pair] * to.mean[pair] < 0) return "reversed";
  return grew ? "stronger" : "weaker";
}
