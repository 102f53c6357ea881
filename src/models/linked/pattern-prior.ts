import { logistic } from "../../stats/special.js";

/** Below this, ν is as good as −∞, and above its negative as good as ∞. */
const LOWEST_NU = -30;

/** A trapezoid rule over ν, for logistic(ν) ~ Beta(a, b). */
export interface NuGrid {
  nodes: Float64Array;
  weights: Float64Array;
  /** For each node, e^(νs) for s = 0 to K, divided by the largest of them. */
  powers: Float64Array[];
}

export function nuPowers(nu: number, groups: number): Float64Array {
  return Float64Array.from({ length: groups + 1 }, (_, size) => Math.exp(nu * (nu > 0 ? size - groups : size)));
}

/** The step resolves both the prior and the switch from no groups to all, which is about 1/K wide. */
export function nuGrid(a: number, b: number, groups: number): NuGrid {
  const step = Math.min(0.5, 2 / groups, 0.7 * Math.sqrt(1 / a + 1 / b));
  const all = Array.from({ length: Math.ceil((-2 * LOWEST_NU) / step) }, (_, node) => LOWEST_NU + node * step);
  const logMass = all.map((nu) => a * Math.log(logistic(nu)) + b * Math.log(logistic(-nu)));
  // The end nodes stand for the geometric tails beyond them.
  logMass[0] -= Math.log1p(-Math.exp(-a * step));
  logMass[all.length - 1] -= Math.log1p(-Math.exp(-b * step));
  const peak = logMass.reduce((most, value) => Math.max(most, value));
  // Patterns with many edges draw on the upper tail, by a factor of up to e^(νK).
  const mode = all[logMass.indexOf(peak)];
  const kept = [...all.keys()].filter(
    (node) => logMass[node] + groups * Math.max(0, Math.min(all[node], 0) - mode) > peak - 30,
  );
  return {
    nodes: Float64Array.from(kept, (node) => all[node]),
    weights: Float64Array.from(kept, (node) => Math.exp(logMass[node] - peak)),
    powers: kept.map((node) => nuPowers(all[node], groups)),
  };
}

export function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** P(g) ∝ exp(ν·Σg + g'Θg) for one Θ. With ν integrated out, P(g) ∝ affinity[g]·bySize[Σg]. */
export class PatternPrior {
  /** exp(g'Θg) */
  readonly affinity: Float64Array;
  readonly bySize: Float64Array;
  /** The sum of `affinity` over the patterns of each size. */
  private readonly totals: Float64Array;

  constructor(
    private readonly grid: NuGrid,
    private readonly sizes: Uint8Array,
    groups: number,
  ) {
    this.affinity = new Float64Array(sizes.length);
    this.bySize = new Float64Array(groups + 1);
    this.totals = new Float64Array(groups + 1);
  }

  /** `theta` is K × K. */
  set(theta: Float64Array): void {
    const { affinity } = this;
    const groups = this.totals.length - 1;
    affinity[0] = 1;
    for (let k = 0; k < groups; k++) {
      const top = 1 << k;
      affinity[top] = 1;
      for (let m = 0; m < k; m++) {
        const factor = Math.exp(2 * theta[k * groups + m]);
        for (let g = 0; g < 1 << m; g++) affinity[top + (1 << m) + g] = affinity[top + g] * factor;
      }
      for (let g = 0; g < top; g++) affinity[top + g] *= affinity[g];
    }
    this.integrate(0, this.bySize);
  }

  /** Becomes `other` with `change` added to the θ of the two groups in the mask `both`. */
  shift(other: PatternPrior, both: number, change: number): void {
    const factor = Math.exp(2 * change);
    for (let g = 0; g < this.affinity.length; g++) {
      this.affinity[g] = (g & both) === both ? other.affinity[g] * factor : other.affinity[g];
    }
    this.integrate(0, this.bySize);
  }

  /** The normalising constant at one ν, on the scale of its `nuPowers`. */
  constant(powers: Float64Array): number {
    let sum = 0;
    for (let size = 0; size < powers.length; size++) sum += this.totals[size] * powers[size];
    return sum;
  }

  /** For each size s, the integral of ν^moment·e^(νs)/constant. */
  integrate(moment: number, into: Float64Array): Float64Array {
    const { nodes, weights, powers } = this.grid;
    const { totals, affinity, sizes } = this;
    totals.fill(0);
    for (let g = 0; g < affinity.length; g++) totals[sizes[g]] += affinity[g];
    into.fill(0);
    for (let node = 0; node < nodes.length; node++) {
      let weight = weights[node] / this.constant(powers[node]);
      for (let power = 0; power < moment; power++) weight *= nodes[node];
      for (let size = 0; size < into.length; size++) into[size] += weight * powers[node][size];
    }
    return into;
  }
}
