import { EXCHANGE_STATE } from "../models/linked/exchange-stage.js";
import type { Chain, Problem } from "./types.js";

/** What the user should know of how the chains sampled. */
export function samplingNotes(problem: Problem, chains: Chain[]): string[] {
  if (problem.model !== "gwishart") return [];
  const started = chains.filter((chain) => chain.sweeps > 0);
  const exact = started.filter((chain) => chain.state[EXCHANGE_STATE][0] === 1).length;
  if (exact === started.length) return ["The G-Wishart sampler ran with the exchange stage, so it is exact."];
  const where = exact === 0 ? "" : ` in ${started.length - exact} of ${started.length} chains`;
  const why = problem.prior.exchange > 0 ? ", because the graphs were too dense for it" : "";
  return [
    `The G-Wishart sampler ran without the exchange stage${where}${why}. It used a closed-form approximation to the ` +
      "ratio of normalising constants, which moves an inclusion probability by up to about 0.03.",
  ];
}
