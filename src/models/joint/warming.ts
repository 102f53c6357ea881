import type { ModelContext } from "../model.js";

/**
 * The Metropolis–Hastings test for a proposal made at the mode. Far out, the likelihood's tail is heavier than the
 * proposal's and a chain that starts there would stay, so the first third of warm-up accepts whatever is valid.
 */
export function acceptsOrWarming({ clock, random }: ModelContext, logRatio: number): boolean {
  return 3 * clock.sweeps < clock.warmup ? logRatio > -Infinity : random.accepts(logRatio);
}
