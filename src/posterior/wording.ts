/** Results in plain words, the same in the terminal and in the report. */
import { counted, quoteAll } from "../wording.js";
import type { Comparison } from "./summary.js";
import type { BayesFactor } from "./verdict.js";

export function describeBayesFactor({ value, bound }: BayesFactor): string {
  const number = value.toLocaleString("en", { maximumSignificantDigits: 2 });
  return bound ? `${bound} ${number}` : number;
}

/** One sentence. */
export function describeVerdict({ from, to, verdict, differences, bayesFactor }: Comparison): string {
  const networks = `networks of ${quoteAll([from, to])}`;
  if (differences.length > 0)
    return `The ${networks} differ, and ${counted(differences.length, "connection")} can be named.`;
  const factor = bayesFactor ? ` (Bayes factor for a difference: ${describeBayesFactor(bayesFactor)})` : "";
  if (verdict === "differ") return `The ${networks} differ, but no single connection can be named${factor}.`;
  if (verdict === "same") return `The data favour no difference between the ${networks}${factor}.`;
  return `No difference was found between the ${networks}, and none is ruled out${factor}.`;
}
