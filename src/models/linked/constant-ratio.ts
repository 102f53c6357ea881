import { logGamma } from "../../stats/special.js";
import type { Graph } from "./graph.js";

const OUTSIDE = 0;
const FIRST_ONLY = 1;
const SECOND_ONLY = 2;
const BOTH = 3;

/** log R(x), for R(x) = 2√π·Γ((x + 1)/2)/Γ(x/2). */
export function logChordalRatio(x: number): number {
  return Math.log(2 * Math.sqrt(Math.PI)) + logGamma((x + 1) / 2) - logGamma(x / 2);
}

/**
 * The ratio r = I(G + e)/I(G − e) of G-Wishart constants, as R(x + q). With x = df + common neighbours, R(x) is exact
 * where G + e is chordal around e (Mohammadi, Massam and Letac 2023). q is an empirical allowance for the chordless
 * cycles of four and five through e; docs/models.md gives its error.
 */
export class ConstantRatio {
  private readonly side: Uint8Array;
  /** For each neighbour of the second variable alone: its place among them. */
  private readonly place: Int32Array;
  private cycles = new Float64Array(64);
  private readonly rowSums: Float64Array;
  private readonly columnSums: Float64Array;

  constructor(
    p: number,
    private readonly df: number,
  ) {
    this.side = new Uint8Array(p);
    this.place = new Int32Array(p);
    this.rowSums = new Float64Array(p);
    this.columnSums = new Float64Array(p);
  }

  log({ neighbours }: Graph, i: number, j: number): number {
    const { side } = this;
    for (const k of neighbours[i]) side[k] |= FIRST_ONLY;
    for (const l of neighbours[j]) side[l] |= SECOND_ONLY;
    side[i] = side[j] = BOTH;
    const first = neighbours[i].filter((k) => side[k] === FIRST_ONLY);
    const second = neighbours[j].filter((l) => side[l] === SECOND_ONLY);
    const x = this.df + neighbours[i].length - first.length - Number(neighbours[i].includes(j));
    const q = first.length > 0 && second.length > 0 ? this.allowance(neighbours, first, second, x) : 0;
    for (const k of neighbours[i]) side[k] = OUTSIDE;
    for (const l of neighbours[j]) side[l] = OUTSIDE;
    side[i] = side[j] = OUTSIDE;
    return logChordalRatio(x + q);
  }

  /** q = Σ m_kl/(x + m_k· + m_·l − ⅓), where m_kl is 1 if k and l are adjacent, and 1/(x + 3) if an outside vertex joins them. */
  private allowance(neighbours: number[][], first: number[], second: number[], x: number): number {
    const { side, place, rowSums, columnSums } = this;
    const width = second.length;
    const cells = first.length * width;
    if (this.cycles.length < cells) this.cycles = new Float64Array(2 * cells);
    const m = this.cycles.fill(0, 0, cells);
    for (let column = 0; column < width; column++) place[second[column]] = column;
    columnSums.fill(0, 0, width);
    for (let row = 0; row < first.length; row++) {
      const start = row * width;
      const around = neighbours[first[row]];
      for (const between of around) {
        if (side[between] !== OUTSIDE) continue;
        for (const l of neighbours[between]) if (side[l] === SECOND_ONLY) m[start + place[l]] = 1 / (x + 3);
      }
      for (const l of around) if (side[l] === SECOND_ONLY) m[start + place[l]] = 1;
      rowSums[row] = 0;
      for (let column = 0; column < width; column++) {
        rowSums[row] += m[start + column];
        columnSums[column] += m[start + column];
      }
    }
    let q = 0;
    for (let row = 0; row < first.length; row++) {
      for (let column = 0; column < width; column++) {
        q += m[row * width + column] / (x + rowSums[row] + columnSums[column] - 1 / 3);
      }
    }
    return q;
  }
}
