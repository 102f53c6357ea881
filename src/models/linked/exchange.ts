import type { Random } from "../../random/random.js";
import { normalLogDensity } from "../../stats/normal.js";
import type { Graph } from "./graph.js";
import { bitCount } from "./pattern-prior.js";

/** Sets of vertices are bit masks. */
export const MOST_EXCHANGE_VARIABLES = 30;

function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}

function reach(adjacent: number[], from: number, within: number): number {
  let seen = from & within;
  for (let open = seen; open !== 0; ) {
    const fresh = adjacent[lowest(open)] & within & ~seen;
    seen |= fresh;
    open = (open & (open - 1)) | fresh;
  }
  return seen;
}

/** The biconnected component of the edge between `ends`: what no single other vertex cuts off from it. */
function component(adjacent: number[], ends: number): number {
  let block = reach(adjacent, ends, -1);
  for (let cut = 0; cut < adjacent.length; cut++) {
    if (block & (1 << cut)) block = reach(adjacent, ends, block & ~(1 << cut)) | (1 << cut);
  }
  return block;
}

/** One row of the Cholesky factor Ψ. */
interface Row {
  vertex: number;
  /** The later vertices that it has an edge to, and those that only elimination joins it to. */
  edges: number;
  fill: number;
  children: Row[];
}

/**
 * The exchange stage (Murray, Ghahramani and MacKay 2006), which corrects the approximate ratio of G-Wishart constants.
 * It draws Ψ'Ψ from the prior on the proposed graph by rejection, after Atay-Kayis and Massam (2005).
 */
export class Exchange {
  /** Rows drawn so far: the measure of its cost. */
  work = 0;
  private readonly psi: Float64Array;
  private rows: Row[] = [];

  constructor(
    private readonly p: number,
    private readonly df: number,
    private readonly random: Random,
  ) {
    this.psi = new Float64Array(p * p);
  }

  /**
   * log h, where h has mean 1/r under the graph with the edge. Null where the closed form of r is already exact,
   * and NaN once `work` has passed `mostWork`.
   */
  logEstimate(graph: Graph, i: number, j: number, adding: boolean, mostWork: number): number | null {
    const { p, psi } = this;
    this.eliminate(graph, i, j);
    if (this.rows.every((row) => row.fill === 0)) return null;
    const children = new Set(this.rows.flatMap((row) => row.children));
    const roots = this.rows.filter((row) => !children.has(row));
    for (;;) {
      if (!roots.every((root) => this.drawSubtree(root, mostWork))) return Number.NaN;
      const diagonal = Math.sqrt(2 * this.random.gamma((this.df + Number(adding)) / 2));
      let shared = 0;
      for (const { vertex } of this.rows) shared += psi[vertex * p + i] * psi[vertex * p + j];
      const z = shared / diagonal;
      if (adding || this.random.accepts(-0.5 * z * z)) return normalLogDensity(z) - Math.log(diagonal);
    }
  }

  /** Orders the edge's component by minimum degree, leaving i and j for last, and builds its elimination tree. */
  private eliminate({ neighbours }: Graph, i: number, j: number): void {
    const adjacent = neighbours.map((list) => list.reduce((set, vertex) => set | (1 << vertex), 0));
    const ends = (1 << i) | (1 << j);
    const filled = [...adjacent];
    let left = component(adjacent, ends);
    let orphans: Row[] = [];
    this.rows = [];
    while (left !== ends) {
      let vertex = lowest(left & ~ends);
      for (let set = left & ~ends; set !== 0; set &= set - 1) {
        if (bitCount(filled[lowest(set)] & left) < bitCount(filled[vertex] & left)) vertex = lowest(set);
      }
      const bit = 1 << vertex;
      left &= ~bit;
      const later = filled[vertex] & left;
      for (let set = later; set !== 0; set &= set - 1) filled[lowest(set)] |= later & ~(set & -set);
      const children = orphans.filter((row) => (row.edges | row.fill) & bit);
      const row = { vertex, edges: adjacent[vertex] & left, fill: later & ~adjacent[vertex], children };
      orphans = [...orphans.filter((orphan) => !children.includes(orphan)), row];
      this.rows.push(row);
      this.psi.fill(0, vertex * this.p, (vertex + 1) * this.p);
    }
  }

  /** A row's fill depends only on the rows below it in the tree, so a rejection redraws only those. */
  private drawSubtree(row: Row, mostWork: number): boolean {
    const { p, psi, random } = this;
    const { vertex, edges, fill, children } = row;
    for (;;) {
      if (++this.work > mostWork) return false;
      for (const child of children) if (!this.drawSubtree(child, mostWork)) return false;
      const diagonal = Math.sqrt(2 * random.gamma((this.df + bitCount(edges)) / 2));
      let squares = 0;
      for (let set = fill; set !== 0; set &= set - 1) {
        const other = lowest(set);
        let sum = 0;
        for (const earlier of this.rows) {
          if (earlier === row) break;
          sum += psi[earlier.vertex * p + vertex] * psi[earlier.vertex * p + other];
        }
        psi[vertex * p + other] = -sum / diagonal;
        squares += (sum / diagonal) ** 2;
      }
      if (fill === 0 || random.accepts(-0.5 * squares)) break;
    }
    for (let set = edges; set !== 0; set &= set - 1) psi[vertex * p + lowest(set)] = random.normal();
    return true;
  }
}
