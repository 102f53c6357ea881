import type { Dataset, KnownEdge } from "../../data/dataset.js";
import { allPairs } from "../../linalg/packed.js";
import { isPositiveDefinite } from "../../linalg/sparse-definite.js";
import { Random } from "../../random/random.js";
import type { JointPrior } from "./prior.js";
import { PriorDraws } from "./prior-draws.js";

interface JointProblem {
  dataset: Dataset;
  prior: Record<string, number>;
  knownEdges: KnownEdge[];
}

const answers = new WeakMap<JointProblem, number[]>();

/**
 * For each comparison, the prior probability that no pair differs. Restricting the prior to positive definite
 * matrices favours sparse networks and so raises it: P(none | cone) = P(none and cone)/P(cone), both by simulation.
 */
export function priorNoDifference(problem: JointProblem): number[] {
  const answer = answers.get(problem) ?? simulate(problem);
  answers.set(problem, answer);
  return answer;
}

function simulate({ dataset, prior, knownEdges }: JointProblem): number[] {
  const { groups } = dataset;
  if (groups.length < 2) return [];
  const p = dataset.variables.length;
  const random = new Random(0);
  const draws = new PriorDraws(p, groups.length, prior as JointPrior, knownEdges, random);
  // An error of 5 to 20%, which is slight beside the factor of 10 that a verdict needs.
  const simulations = Math.max(500, Math.min(2000, 1e5 / p));

  function agreeInCone(compared: Uint8Array): number {
    let sum = 0;
    let inside = 0;
    // Many strong known edges can make the cone rare; then it takes longer to see it often enough.
    let simulation = 0;
    for (; simulation < simulations || (inside < 20 && simulation < 10 * simulations); simulation++) {
      const draw = draws.draw(compared);
      if (!draw?.networks.every((entries) => isPositiveDefinite(entries, p, random))) continue;
      sum += draw.weight;
      inside++;
    }
    return (inside > 0 ? sum : 1 / (p * p)) / simulation;
  }

  const cone = agreeInCone(new Uint8Array(p));
  // The prior treats all groups alike, so comparisons differ only in how many variables both groups have.
  const byCount = new Map<number, number>();
  return allPairs(groups.length).map(([first, second]) => {
    const compared = groups[first].present.map((present, i) => present & groups[second].present[i]);
    const count = compared.reduce((sum, present) => sum + present, 0);
    const answer = byCount.get(count) ?? Math.min(0.999, agreeInCone(compared) / cone);
    byCount.set(count, answer);
    return answer;
  });
}
