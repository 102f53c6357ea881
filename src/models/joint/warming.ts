import type { Clock, ModelContext } from "../model.js";

/**
 * The first sixth of warm-up builds a network that all groups share. Until one explains the correlations, the groups
 * differ by chance in many of them, and differences taken up then would need hundreds of sweeps to fade.
 */
export function isPooling({ sweeps, warmup }: Clock): boolean {
  return 6 * sweeps < warmup;
}

/** The first third of warm-up, which need not be exact. */
export function isWarming({ sweeps, warmup }: Clock): boolean {
  return 3 * sweeps < warmup;
}

/**
 * The Metropolis–Hastings test for a proposal made at the mode. Far out, the likelihood's tail is heavier than the
 * proposal's and a chain that starts there would stay, so a warming chain accepts whatever is valid.
 */
export function acceptsOrWarming({ clock, random }: ModelContext, logRatio: number): boolean {
  return isWarming(clock) ? logRatio > -Infinity : random.accepts(logRatio);
}
