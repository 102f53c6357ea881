import { packedIndex, packedSize } from "../linalg/packed.js";
import { estimateFromDraws, sizeFromDraws } from "./intervals.js";
import type { DrawEntries } from "./kept-draws.js";
import type { Estimate, NodeSummary, Pair } from "./summary.js";
import { estimableVariables, type View } from "./view.js";

/** One draw has no spread to take an interval from. */
export const LEAST_DRAWS_FOR_CENTRALITY = 2;

const EMPTY_NETWORK: DrawEntries = { columns: new Uint32Array(), offset: 0, values: new Float32Array() };

/** Each draw's sums over the pairs of each variable, one variable after the other. */
interface NodeDraws {
  variables: number[];
  /** Σ |to| − |from| */
  strength: Float32Array;
  /** Σ to − from */
  influence: Float32Array;
  /** Σ |to − from| */
  rewiring: Float32Array;
  /** Σ |to| − |from| over all pairs. */
  global: Float64Array;
}

export interface Centrality<Node> {
  nodes: Node[];
  globalStrength: Estimate | null;
}

export function groupCentrality(view: View, group: number): Centrality<NodeSummary> {
  if (view.draws.count < LEAST_DRAWS_FOR_CENTRALITY) return { nodes: [], globalStrength: null };
  const { variables, strength, influence, global } = drawNodes(view, null, group);
  return {
    nodes: variables.map((variable, node) => ({
      variable: view.problem.dataset.variables[variable],
      strength: sizeFromDraws(drawsOf(view, strength, node), view.level),
      expectedInfluence: estimateFromDraws(drawsOf(view, influence, node), view.level),
    })),
    globalStrength: sizeFromDraws(global, view.level),
  };
}

/** Over the pairs that both groups can estimate, so that a variable that one lacks is no difference. */
export function centralityChange(
  view: View,
  from: number,
  to: number,
): Centrality<NodeSummary & { rewiring: Estimate }> {
  if (view.draws.count < LEAST_DRAWS_FOR_CENTRALITY) return { nodes: [], globalStrength: null };
  const { variables, strength, influence, rewiring, global } = drawNodes(view, from, to);
  return {
    nodes: variables.map((variable, node) => ({
      variable: view.problem.dataset.variables[variable],
      strength: estimateFromDraws(drawsOf(view, strength, node), view.level),
      expectedInfluence: estimateFromDraws(drawsOf(view, influence, node), view.level),
      rewiring: sizeFromDraws(drawsOf(view, rewiring, node), view.level),
    })),
    globalStrength: estimateFromDraws(global, view.level),
  };
}

function drawsOf({ draws }: View, sums: Float32Array, node: number): Float32Array {
  return sums.subarray(node * draws.count, (node + 1) * draws.count);
}

/** A group's own centrality is its change from the empty network. */
function drawNodes(view: View, from: number | null, to: number): NodeDraws {
  const { draws } = view;
  const variables = estimableVariables(view, from === null ? [to] : [from, to]);
  const ends = pairEnds(view.problem.dataset.variables.length, variables);
  const [strength, influence, rewiring] = [0, 1, 2].map(() => new Float32Array(variables.length * draws.count));
  const global = new Float64Array(draws.count);
  const sums = new Float64Array(3 * variables.length);
  for (let draw = 0; draw < draws.count; draw++) {
    addChanges(from === null ? EMPTY_NETWORK : draws.entries(draw, from), draws.entries(draw, to), ends, sums.fill(0));
    for (let node = 0; node < variables.length; node++) {
      strength[node * draws.count + draw] = sums[3 * node];
      influence[node * draws.count + draw] = sums[3 * node + 1];
      rewiring[node * draws.count + draw] = sums[3 * node + 2];
      global[draw] += sums[3 * node] / 2;
    }
  }
  return { variables, strength, influence, rewiring, global };
}

/** For each packed index, its two positions in `variables`; equal ones for an entry that is not counted. */
function pairEnds(p: number, variables: number[]): Uint16Array {
  const ends = new Uint16Array(2 * packedSize(p));
  for (let second = 1; second < variables.length; second++) {
    for (let first = 0; first < second; first++) {
      const pair = packedIndex(variables[first], variables[second]);
      ends[2 * pair] = first;
      ends[2 * pair + 1] = second;
    }
  }
  return ends;
}

/** Merges two sorted lists of entries, so that a sparse draw costs only its edges. */
function addChanges(from: DrawEntries, to: DrawEntries, ends: Uint16Array, sums: Float64Array): void {
  const finished = ends.length;
  for (let f = 0, t = 0; f < from.values.length || t < to.values.length; ) {
    const fromPair = f < from.values.length ? from.columns[f] - from.offset : finished;
    const toPair = t < to.values.length ? to.columns[t] - to.offset : finished;
    const pair = Math.min(fromPair, toPair) | 0;
    const before = fromPair === pair ? from.values[f++] : 0;
    const after = toPair === pair ? to.values[t++] : 0;
    const first = 3 * ends[2 * pair];
    const second = 3 * ends[2 * pair + 1];
    if (first === second) continue;
    const strength = Math.abs(after) - Math.abs(before);
    const change = after - before;
    sums[first] += strength;
    sums[first + 1] += change;
    sums[first + 2] += Math.abs(change);
    sums[second] += strength;
    sums[second + 1] += change;
    sums[second + 2] += Math.abs(change);
  }
}

/** How many of the pairs each variable is in. */
export function countEnds(pairs: { pair: Pair }[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { pair } of pairs) {
    for (const variable of pair) counts.set(variable, (counts.get(variable) ?? 0) + 1);
  }
  return counts;
}
