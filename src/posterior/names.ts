import { quote, quoteAll } from "../data/wording.js";
import { InputError } from "../errors.js";

type Kind = "group" | "variable";

/** Finds a name's position, or stops with the names that there are. */
export function nameFinder(kind: Kind, names: string[]): (name: string) => number {
  const positions = new Map(names.map((name, position) => [name, position]));
  return (name) => {
    const position = positions.get(String(name));
    if (position !== undefined) return position;
    throw new InputError(`This fit has no ${kind} ${quote(String(name))}. Its ${kind}s are ${quoteAll(names, 20)}.`);
  };
}

/** Each position once. A list typed in a shell is split at every comma, so the parts of a name are joined again. */
export function findNames(kind: Kind, names: string[], wanted: string[]): number[] {
  const find = nameFinder(kind, names);
  const known = new Set(names);
  const found = new Set<number>();
  for (let start = 0, end = 1; start < wanted.length; start = end++) {
    while (end <= wanted.length && !known.has(wanted.slice(start, end).join())) end++;
    found.add(find(end > wanted.length ? wanted[start] : wanted.slice(start, end).join()));
  }
  return [...found];
}
