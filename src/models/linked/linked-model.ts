import { startDiagonal } from "../../sweep/start.js";
import type { Model, ModelContext } from "../model.js";
import type { Link } from "./link.js";

/** A model under the linking prior, from its update of column j in one group that has that variable. */
export function linkedModel(
  { networks, random }: ModelContext,
  link: Link,
  updateGroup: (group: number, j: number) => void,
): Model {
  return {
    patterns: link.patterns,
    link,
    start(): void {
      for (const network of networks) startDiagonal(network, random);
    },
    updateGlobals: () => link.update(),
    updateColumn(j: number): void {
      for (let group = 0; group < networks.length; group++) {
        if (networks[group].present[j]) updateGroup(group, j);
        link.drawUninformed(j, group);
      }
    },
  };
}
