/** multiGGM's related graphs: every further group is a noisy copy of the first. */
import { allPairs } from "../../linalg/packed.js";
import type { Random } from "../../random/random.js";
import { identity, isPositiveDefinite, type Square, setPair, squareOf, withSmallestEigenvalue } from "../matrices.js";
import { signedUniform } from "./signed-uniform.js";

/** Whether each of `allPairs(p)` is an edge. */
export type Graph = boolean[];

const FLIP_PROBABILITY = 0.1;

export function bandGraph(p: number): Graph {
  return allPairs(p).map(([i, j]) => j - i <= 2);
}

export function randomGraph(p: number, random: Random): Graph {
  return allPairs(p).map(() => random.uniform() < 0.1);
}

export function hubGraph(p: number, random: Random): Graph {
  const count = Math.max(1, Math.floor(p / 5));
  const spacing = (p - 1) / Math.max(1, count - 1);
  const hubs = new Set(Array.from({ length: count }, (_, hub) => Math.round(hub * spacing)));
  const joins = (node: number) => hubs.has(node) && random.uniform() < 0.4;
  return allPairs(p).map(([i, j]) => joins(i) || joins(j));
}

export function relatedPrecisions(first: Graph, p: number, groups: number, random: Random): Square[] {
  return Array.from({ length: groups }, (_, group) => {
    const graph = group === 0 ? first : first.map((edge) => edge !== random.uniform() < FLIP_PROBABILITY);
    return precisionOn(graph, p, random);
  });
}

/** Scales each row towards diagonal dominance, then symmetrises. */
function precisionOn(graph: Graph, p: number, random: Random): Square {
  const raw = identity(p);
  allPairs(p).forEach((pair, index) => {
    if (graph[index]) setPair(raw, pair, signedUniform(0.3, 0.6, random));
  });
  const divisors = raw.map((row) => 1.5 * (row.reduce((sum, value) => sum + Math.abs(value), 0) - 1));
  const precision = squareOf(p, (i, j) =>
    i === j || raw[i][j] === 0 ? raw[i][j] : (raw[i][j] / divisors[i] + raw[i][j] / divisors[j]) / 2,
  );
  return isPositiveDefinite(precision) ? precision : withSmallestEigenvalue(precision, 0.1);
}
