import type { Estimate, Pair } from "../posterior/summary.js";
import { pairName } from "../wording.js";
import { shorten } from "./drawing/text.js";

/** With a true minus sign, and none before a zero. */
export function decimal(value: number, digits = 2): string {
  const text = Math.abs(value).toFixed(digits);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}

export function signed(value: number): string {
  const text = decimal(value);
  return value > 0 && Number(text) !== 0 ? `+${text}` : text;
}

/** A share of draws is never proof, so it is not rounded up to one. */
export function probability(value: number): string {
  if (value > 0.999) return "> 0.999";
  return value < 0.001 ? "< 0.001" : decimal(value, 3);
}

export function range([low, high]: [number, number], format: (value: number) => string = decimal): string {
  return `${format(low)} to ${format(high)}`;
}

export function withInterval({ estimate, interval }: Estimate, format: (value: number) => string = decimal): string {
  return `${format(estimate)} (${range(interval, format)})`;
}

export function shortPairName(pair: Pair): string {
  return pairName(pair.map((name) => shorten(name, 28)));
}

/** A bare code such as 2 reads badly in a sentence, so it gets its column's name: "Class 2". */
export function groupName(name: string, groupColumn: string | null): string {
  return /\p{L}/u.test(name) ? name : `${groupColumn ?? "group"} ${name}`;
}
