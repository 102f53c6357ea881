import type { Network } from "../../sweep/network.js";
import type { ModelContext } from "../model.js";
import { acceptsOrWarming } from "./warming.js";

/** Redraws d_j, of density d^(n − 1)·exp(−s_jj d²/2 − d·Σ_i d_i s_ij t_ij), from a Gaussian at its mode. */
export function createScaleMove(context: ModelContext): (network: Network, j: number) => void {
  const count = context.counter("scale");
  return ({ p, n, s, beta, scale }, j) => {
    if (n < 2) return;
    let linear = 0;
    for (let i = 0; i < p; i++) linear += scale[i] * s[i] * beta[i];
    const mode = (Math.sqrt(linear * linear + 4 * s[j] * (n - 1)) - linear) / (2 * s[j]);
    const proposed = mode + context.random.normal() / Math.sqrt(s[j] + (n - 1) / (mode * mode));
    // What the Gaussian leaves out is the remainder of log d after its quadratic at the mode.
    const [from, to] = [scale[j] / mode, proposed / mode];
    const logRatio = (n - 1) * (Math.log(to / from) - (to - from) * (2 - 0.5 * (to + from)));
    if (count(acceptsOrWarming(context, logRatio))) scale[j] = proposed;
  };
}
