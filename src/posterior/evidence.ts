/**
 * Keeps "evidence of no difference" apart from "too little data to say".
 *
 * A low probability of differing says little, because the prior and the other pairs make every difference unlikely.
 * So a pair's probability is set against the one that it would have if its own data could not tell an absent edge
 * from an edge in one group, nor a shared edge from two different ones. Their ratio is the pair's own Bayes factor.
 */
import type { Contrast } from "./contrast.js";
import type { Evidence } from "./summary.js";
import type { View } from "./view.js";

/** Moderate evidence, on Jeffreys's scale. */
const MOST_BAYES_FACTOR = 1 / 3;

/** The standard error of a difference of two partial correlations, past which even large ones go unseen. */
const MOST_STANDARD_ERROR = 0.15;

export interface PairEvidence {
  grade(pair: number): Evidence;
  /** Whether the data could show a pair to be the same, but the run is too short to. */
  needsMoreDraws: boolean;
}

/** Joint model only. */
export function pairEvidence(view: View, contrast: Contrast): PairEvidence | undefined {
  const { probability, onlyFrom, onlyTo, pairs, groups } = contrast;
  const { inclusion } = contrast.from;
  if (!probability || !onlyFrom || !onlyTo || !inclusion) return undefined;
  const { dataset, prior } = view.problem;
  const absent = (pair: number) => 1 - inclusion[pair] - onlyTo[pair];
  const inOne = (pair: number) => onlyFrom[pair] + onlyTo[pair];
  const unequal = (pair: number) => probability[pair] - inOne(pair);
  const shared = (pair: number) => inclusion[pair] - onlyFrom[pair] - unequal(pair);

  /** A configuration's weight as the other pairs leave it: its prior weight for two groups, plus their count. */
  function weight(start: number, share: (pair: number) => number): (pair: number) => number {
    const total = pairs.reduce((count, pair) => count + share(pair), start);
    return (pair) => total - share(pair);
  }
  const absentWeight = weight(prior.absent, absent);
  const sharedWeight = weight(prior.shared, shared);
  const inOneWeight = weight((2 * prior.differing) / 3, inOne);
  const unequalWeight = weight(prior.differing / 3, unequal);
  const limit = (pair: number) =>
    MOST_BAYES_FACTOR *
    ((absent(pair) * inOneWeight(pair)) / absentWeight(pair) +
      (shared(pair) * unequalWeight(pair)) / sharedWeight(pair));

  // A pair that never differed is given half a visit: a short run must not pass for evidence.
  const halfVisit = 0.5 / view.recorded;
  const precise = Math.hypot(...groups.map((group) => dataset.groups[group].degrees ** -0.5)) <= MOST_STANDARD_ERROR;
  const listed = new Set(contrast.listed);
  return {
    grade(pair) {
      if (listed.has(pair)) return "differs";
      return precise && probability[pair] + halfVisit < limit(pair) ? "same" : "undecided";
    },
    needsMoreDraws: precise && pairs.some((pair) => probability[pair] === 0 && halfVisit >= limit(pair)),
  };
}
