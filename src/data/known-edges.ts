import { InputError } from "../errors.js";
import { packedIndex } from "../linalg/packed.js";
import { quote, quoteAll } from "../wording.js";
import type { KnownEdge } from "./dataset.js";
import { placeOf } from "./frame.js";
import { type RowObjects, tableFrom } from "./inputs.js";
import { nameFinder } from "./tables/names.js";
import { type Column, cellText, type Table } from "./tables/table.js";
import { fold } from "./tables/text.js";

const WORDS = new Map([
  ["certain", 1],
  ["forbidden", 0],
]);

function probabilityAt(column: Column, row: number, place: string): number {
  const text = cellText(column, row);
  const probability = WORDS.get(fold(text)) ?? column.numbers[row] / (text.endsWith("%") ? 100 : 1);
  if (probability >= 0 && probability <= 1) return probability;
  throw new InputError(
    `${place}: ${quote(text)} is not a probability. Write a number from 0 to 1, "certain" or "forbidden".`,
  );
}

/**
 * Prior knowledge from a table with two columns of variable names and a column "probability" (or else the third).
 * A table of names alone lists certain edges.
 */
export function resolveKnownEdges(source: Table | RowObjects, variables: string[]): KnownEdge[] {
  if (Array.isArray(source) && source.length === 0) return [];
  const table = tableFrom(source, "the known edges");
  const find = nameFinder(variables);
  // R and pandas put row numbers first.
  const columns = table.columns.filter((column, at) => !(at === 0 && column.unnamed && !table.columns[1]?.unnamed));
  const probabilities: Column | undefined =
    columns.find(({ name }) => /^(prior[ _]?)?prob(ability)?$/i.test(name)) ?? columns[2];
  const ends = columns.filter((column) => column !== probabilities).slice(0, 2);
  if (ends.length < 2 || ends.every(({ name, unnamed }) => !unnamed && find(name) >= 0)) {
    throw new InputError(
      `${table.name} must start with the header from,to,probability and have one row for each pair.`,
    );
  }
  const edges = new Map<number, KnownEdge>();
  for (let row = 0; row < table.rows; row++) {
    const place = placeOf({ tables: [table] }, row);
    const names = ends.map((column) => cellText(column, row));
    const unknown = names.find((name) => find(name) < 0);
    if (unknown !== undefined) {
      throw new InputError(
        `${place}: ${quote(unknown)} is not among the variables, which are ${quoteAll(variables)}. Correct or remove the row.`,
      );
    }
    const [first, second] = names.map(find).sort((a, b) => a - b);
    if (first === second) throw new InputError(`${place}: ${quote(names[0])} is paired with itself. Remove the row.`);
    const probability = probabilities ? probabilityAt(probabilities, row, place) : 1;
    const key = packedIndex(first, second);
    if ((edges.get(key)?.probability ?? probability) !== probability) {
      throw new InputError(
        `${place}: ${quoteAll(names)} already have another probability. Edges have no direction; keep one row.`,
      );
    }
    edges.set(key, { pair: [first, second], probability });
  }
  return [...edges.values()];
}
