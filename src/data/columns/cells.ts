import { parseNumber } from "../tables/numbers.js";
import type { Column } from "../tables/table.js";
import { fold, isGap, isGapAmongNumbers, tidy } from "../tables/text.js";

/** The column with every gap blank: the usual spellings of a gap, and the `codes` given, are erased. */
export function eraseGaps(column: Column, codes: readonly string[], isKept?: (label: string) => boolean): Column {
  const words = new Set(codes.map(fold));
  const values = codes.map((code) => parseNumber(code)).filter((value) => !Number.isNaN(value));
  const numbers = values.length > 0 ? column.numbers.map((x) => (values.includes(x) ? Number.NaN : x)) : column.numbers;
  if (!column.text) return { ...column, numbers };
  const { labels } = column.text;
  const declared = (label: string): boolean => words.size > 0 && words.has(fold(label));
  const amongNumbers =
    !isKept && labels.every((label) => isGapAmongNumbers(label) || declared(label)) && !numbers.every(Number.isNaN);
  const erased = labels.map((label) => declared(label) || amongNumbers || (isGap(label) && !isKept?.(label)));
  const kept = column.text.codes.map((code, row) => {
    const isCode = Number.isNaN(numbers[row]) && !Number.isNaN(column.numbers[row]);
    return isCode || (code > 0 && erased[code - 1]) ? 0 : code;
  });
  return { ...column, numbers, text: kept.some(Boolean) ? { labels, codes: kept } : undefined };
}

export interface Levels {
  /** Each level in its most frequent spelling. */
  labels: string[];
  counts: number[];
  /** For each row, the index of its level, or -1 for a blank. */
  codes: Int32Array;
  /** The rarer spellings that were joined to a level. */
  respelt: string[];
}

/** Letter case carries the meaning in genotypes: AA, Aa, aa. */
function isCaseMeaningful(spellings: string[]): boolean {
  return spellings.some((text) => /^\p{Lu}\p{Ll}$/u.test(text) && text[0].toLowerCase() === text[1]);
}

/** A column's cells as categories, in the order of their first rows. "Yes" and "yes" are one level. */
export function levelsOf({ numbers, text }: Column): Levels {
  const indexes = new Map<string | number, number>();
  const counts: number[] = [];
  const codes = new Int32Array(numbers.length).fill(-1);
  for (let row = 0; row < numbers.length; row++) {
    const cell = text?.codes[row] ? text.labels[text.codes[row] - 1] : numbers[row];
    if (Number.isNaN(cell)) continue;
    codes[row] = indexes.get(cell) ?? indexes.set(cell, counts.push(0) - 1).size - 1;
    counts[codes[row]]++;
  }
  const spellings = [...indexes.keys()].map(String);
  const keyOf = isCaseMeaningful(spellings) ? tidy : fold;
  const levels: Levels = { labels: [], counts: [], codes, respelt: [] };
  const byKey = new Map<string, number>();
  const commonest: number[] = [];
  const merged = spellings.map((spelling, at) => {
    const key = keyOf(spelling);
    const level = byKey.get(key) ?? byKey.size;
    byKey.set(key, level);
    if (!(counts[commonest[level]] >= counts[at])) commonest[level] = at;
    levels.counts[level] = (levels.counts[level] ?? 0) + counts[at];
    return level;
  });
  levels.labels = commonest.map((at) => spellings[at]);
  levels.respelt = spellings.filter((_, at) => commonest[merged[at]] !== at);
  levels.codes = codes.map((code) => (code < 0 ? code : merged[code]));
  return levels;
}
