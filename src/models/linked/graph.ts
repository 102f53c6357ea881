import { packedIndex } from "../../linalg/packed.js";
import { lowerBound } from "../../stats/search.js";

/** One group's graph as sorted neighbour lists, so that sums over them do not depend on the order of past changes. */
export class Graph {
  readonly neighbours: number[][];

  constructor(p: number, precision: Float64Array) {
    this.neighbours = Array.from({ length: p }, () => []);
    for (let j = 0; j < p; j++)
      for (let i = 0; i < j; i++) if (precision[packedIndex(i, j)] !== 0) this.set(i, j, true);
  }

  /** Only for a change. */
  set(i: number, j: number, included: boolean): void {
    this.setOneWay(i, j, included);
    this.setOneWay(j, i, included);
  }

  private setOneWay(from: number, to: number, included: boolean): void {
    const list = this.neighbours[from];
    const at = lowerBound(list, to);
    if (included) list.splice(at, 0, to);
    else list.splice(at, 1);
  }
}
