import type { Dataset } from "../data/dataset.js";
import { nameFinder } from "../data/tables/names.js";
import { InputError } from "../errors.js";
import { quote, quoteAll } from "../wording.js";

/** Finds a name's position, or stops with the names that there are. */
type Finder = (name: string) => number;

export function variableFinder({ variables }: Dataset): Finder {
  return finder("variable", variables);
}

export function groupFinder({ groups }: Dataset): Finder {
  const names = groups.map((group) => group.name);
  return finder("group", names);
}

function finder(kind: string, names: string[]): Finder {
  const exact = new Map(names.map((name, position) => [name, position]));
  const loose = nameFinder(names);
  return (name) => {
    const position = exact.get(name) ?? loose(String(name));
    if (position >= 0) return position;
    throw new InputError(`This fit has no ${kind} ${quote(String(name))}. Its ${kind}s are ${quoteAll(names, 20)}.`);
  };
}
