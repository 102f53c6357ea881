// The benchmark's networks: each variable follows the one before it, and each group lacks a different tenth of the links.
import type { Random } from "../src/random/random.js";

export function isLink([i, j]: [number, number], group: number): boolean {
  return j === i + 1 && j % 10 !== group;
}

/** Unlike `simulate`, this takes time linear in the cells at any size. */
export function drawRow(variables: number, group: number, random: Random): number[] {
  const row = [random.normal()];
  for (let j = 1; j < variables; j++) row.push((isLink([j - 1, j], group) ? 0.4 * row[j - 1] : 0) + random.normal());
  return row;
}
