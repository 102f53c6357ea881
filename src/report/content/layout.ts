import { packedSize } from "../../linalg/packed.js";
import { pooledMean } from "../../posterior/pooled.js";
import { pairsAmong, type View } from "../../posterior/view.js";
import { LARGEST_RING } from "../drawing/ring-stage.js";
import { labelWidth } from "../drawing/text.js";
import { orderVariables } from "./order.js";
import { springLayout } from "./spring.js";
import type { Layout } from "./types.js";

/** Reads every group and variable of the fit, whichever of them the view shows. */
export function sharedLayout(view: View): Layout {
  const { groups, variables } = view.problem.dataset;
  const p = variables.length;
  const weights = new Float64Array(packedSize(p));
  let strongest = 0.1;
  groups.forEach(({ present }, group) => {
    const partial = pooledMean(view, "partial", group);
    for (const pair of pairsAmong([...variables.keys()].filter((variable) => present[variable]))) {
      weights[pair] += Math.abs(partial[pair]);
      strongest = Math.max(strongest, Math.abs(partial[pair]));
    }
  });
  const order = orderVariables(weights, p);
  const places = new Map(order.map((variable, place) => [variable, place]));
  const points = p > LARGEST_RING ? springLayout(weights, order) : undefined;
  return {
    places: view.variables.map((variable) => places.get(variable) as number),
    labelWidths: order.map((variable) => labelWidth(variables[variable])),
    points: points && view.variables.map((variable) => points[variable]),
    strongest: Math.ceil(10 * strongest) / 10,
  };
}
