import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from "d3-force";
import { packedPair } from "../../linalg/packed.js";
import type { Point } from "../drawing/drawing.js";

/** More springs than this pull a network into a ball. */
const SPRINGS_PER_VARIABLE = 1.6;
const TICKS = 160;

/** Positions in the unit square, with the strongest of the packed `weights` as springs. The same input gives the same map. */
export function springLayout(weights: Float64Array, order: number[]): Point[] {
  const p = order.length;
  // Starting in the clustered order, round a circle, leaves fewer tangles than the default spiral.
  const nodes = new Array<Required<Pick<SimulationNodeDatum, "x" | "y">>>(p);
  order.forEach((variable, place) => {
    const angle = (2 * Math.PI * place) / p;
    nodes[variable] = { x: p * Math.cos(angle), y: p * Math.sin(angle) };
  });
  const weakest = weights.toSorted()[weights.length - Math.round(SPRINGS_PER_VARIABLE * p)];
  const springs: { source: number; target: number }[] = [];
  weights.forEach((weight, index) => {
    if (weight <= weakest) return;
    const [source, target] = packedPair(index);
    springs.push({ source, target });
  });
  forceSimulation(nodes)
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force("springs", forceLink(springs).distance(24))
    .force("repulsion", forceManyBody().strength(-45))
    .force("room", forceCollide(11))
    .force("x", forceX().strength(0.09))
    .force("y", forceY().strength(0.09))
    .stop()
    .tick(TICKS);
  const [xs, ys] = (["x", "y"] as const).map((axis) => {
    const values = nodes.map((node) => node[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (value - low) / (high - low));
  });
  return xs.map((x, variable) => [x, ys[variable]]);
}
