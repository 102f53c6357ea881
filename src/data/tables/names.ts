import { InputError } from "../../errors.js";
import { quote, quoteAll } from "../../wording.js";
import type { Column } from "./table.js";
import { fold, tidy } from "./text.js";

/** Gives every column a name of its own: V3 for an unnamed third column, "x (2)" for a second x. */
export function nameColumns(columns: Column[], source: string, notes: string[]): Column[] {
  const given = new Set(columns.map((column) => tidy(column.name)));
  const uses = new Map<string, number>();
  const repeated = new Set<string>();
  const named = columns.map((column, at) => {
    const own = tidy(column.name);
    const stem = own || `V${at + 1}`;
    let count = (uses.get(stem) ?? (!own && given.has(stem) ? 1 : 0)) + 1;
    while (count > 1 && given.has(`${stem} (${count})`)) count++;
    uses.set(stem, count);
    if (own && count > 1) repeated.add(own);
    const name = count > 1 ? `${stem} (${count})` : stem;
    return own ? { ...column, name } : { ...column, name, unnamed: true };
  });
  if (repeated.size > 0) {
    notes.push(`In ${source}, several columns are named ${quoteAll([...repeated])}; the later ones are numbered.`);
  }
  return named;
}

/** Finds names as typed or, where only one fits, in any letter case. The finder answers -1 for an unknown name. */
export function nameFinder(names: readonly string[]): (name: string) => number {
  const exact = new Map(names.map((name, at) => [name, at]));
  const loose = new Map<string, number>();
  for (const [at, name] of names.entries()) loose.set(fold(name), loose.has(fold(name)) ? -1 : at);
  return (name) => exact.get(tidy(name)) ?? loose.get(fold(name)) ?? -1;
}

/**
 * Turns an option's words into column indexes. A word is a name, a position from 1, or a range FIRST:LAST.
 * `remedy` may add a sentence to the error for an unknown word.
 */
export function columnSelector(
  names: readonly string[],
  remedy?: () => string | undefined,
): (option: string, words: readonly string[]) => number[] {
  const byName = nameFinder(names);
  const find = (word: string): number => {
    const isPosition = /^[1-9]\d*$/.test(word) && Number(word) <= names.length;
    return byName(word) < 0 && isPosition ? Number(word) - 1 : byName(word);
  };
  const expand = (option: string, word: string): number[] => {
    if (find(word) >= 0) return [find(word)];
    const [first, last, ...more] = word.split(":").map(find);
    if (first >= 0 && last >= first && more.length === 0) {
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    }
    const alike = names.filter((name) => word !== "" && fold(name).includes(fold(word).slice(0, 3)));
    const hint = alike.length > 0 ? `Did you mean ${quoteAll(alike, 4)}?` : `The columns are ${quoteAll(names, 20)}.`;
    throw new InputError(
      [`--${option}: there is no column ${quote(word)}.`, hint, remedy?.()].filter(Boolean).join(" "),
    );
  };
  return (option, words) => {
    const found: number[][] = [];
    for (let at = 0; at < words.length; at++) {
      // A name such as N,N-Dimethylglycine arrives cut at its commas.
      const parts = [4, 3, 2].find((count) => byName(words.slice(at, at + count).join(",")) >= 0) ?? 1;
      found.push(expand(option, words.slice(at, at + parts).join(",")));
      at += parts - 1;
    }
    return [...new Set(found.flat())];
  };
}
