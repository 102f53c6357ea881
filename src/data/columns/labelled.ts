import { InputError } from "../../errors.js";
import { counted, quote, quoteAll } from "../../wording.js";
import type { ColumnType } from "../dataset.js";
import { nameFinder } from "../tables/names.js";
import { isNumberInAnyStyle, parseNumber } from "../tables/numbers.js";
import { type Column, cellText } from "../tables/table.js";
import { naturalOrder } from "../tables/text.js";
import { type Levels, levelsOf } from "./cells.js";
import { type Declaration, MOST_RATINGS, type TypeContext } from "./declaration.js";
import { evidentOrder } from "./level-order.js";
import { countGaps, type Variable } from "./variable.js";

const MOST_CATEGORIES = 20;

function refuseStray(column: Column, strays: number[], { place }: TypeContext): never {
  const text = cellText(column, strays[0]);
  const others =
    strays.length > 1 ? ` (nor ${strays.length > 2 ? "are" : "is"} ${counted(strays.length - 1, "other cell")})` : "";
  const remedy = isNumberInAnyStyle(text)
    ? 'Name the decimal mark with --decimal "," or --decimal "."'
    : `Correct it, or add --missing ${quote(text)} if it means missing`;
  throw new InputError(
    `${place(strays[0])}, column ${quote(column.name)}: ${quote(text)} is not a number${others}. ${remedy}. ` +
      "For a column of labels, use --levels, --types or --ignore.",
  );
}

function declaredOrder(column: Column, levels: Levels, order: string[], { place }: TypeContext): string[] {
  const find = nameFinder(
    order.map((label) =>
      levels.labels.includes(label) || Number.isNaN(parseNumber(label)) ? label : String(parseNumber(label)),
    ),
  );
  const unlisted = levels.labels.findIndex((label) => find(label) < 0);
  if (unlisted >= 0) {
    throw new InputError(
      `${place(levels.codes.indexOf(unlisted))}, column ${quote(column.name)}: ${quote(levels.labels[unlisted])} ` +
        `is not among its --levels, ${quoteAll(order)}. Add it there, or to --missing.`,
    );
  }
  return levels.labels.toSorted((a, b) => find(a) - find(b));
}

function textVariable(name: string, type: ColumnType, levels: Levels, order: string[]): Variable {
  const ranks = new Map(order.map((label, rank) => [label, rank]));
  const byCode = levels.labels.map((label) => ranks.get(label) ?? Number.NaN);
  const values = Float64Array.from(levels.codes).map((code) => (code < 0 ? Number.NaN : byCode[code]));
  return { name, type, values, levels: type === "continuous" ? undefined : order, isText: true, absent: new Map() };
}

/** Text with too many levels to be categories: ids, dates, remarks. Returns why it is left out, unless it is wanted. */
function manyLabels(
  { name }: Column,
  levels: Levels,
  declared: Declaration,
  { findings }: TypeContext,
): Variable | string {
  const isUnique = levels.counts.every((count) => count === 1);
  if (!declared.isWanted)
    return isUnique ? "an id or free text" : "text with too many different values to be categories";
  if (!isUnique || declared.isCovariate) {
    throw new InputError(
      `Column ${quote(name)} has ${counted(levels.labels.length, "different text")}. Leave it out, order them with ` +
        `--levels, or make each a category with --types ${quote(`${name}=categorical`)}.`,
    );
  }
  findings.about(name, "Every row has its own text, so the natural sort order stands in for a number in");
  return textVariable(name, "continuous", levels, levels.labels.toSorted(naturalOrder));
}

/** A column with text, or one declared to have levels. `strays` are its rows that hold no number. */
export function labelledVariable(
  column: Column,
  strays: number[],
  declared: Declaration,
  context: TypeContext,
): Variable | string {
  const { name } = column;
  const observed = column.numbers.length - countGaps(column.numbers) + strays.length;
  const isMostlyNumbers = !declared.levels && declared.type !== "categorical" && strays.length < observed / 2;
  const levels = levelsOf(column);
  const count = levels.labels.length;
  if (levels.respelt.length > 0) {
    context.findings.note(`In ${quote(name)}, ${quoteAll(levels.respelt)} joined the level that is spelt alike.`);
  }
  const orderedType = declared.type ?? (count > 2 ? "ordinal" : "binary");
  if (declared.levels)
    return textVariable(name, orderedType, levels, declaredOrder(column, levels, declared.levels, context));

  const isFew = count <= MOST_CATEGORIES && (count <= observed / 2 || count <= 2);
  // One text among numbers is a slip, whatever it reads like.
  const mayHaveOrder = isFew && declared.type !== "categorical" && !(isMostlyNumbers && strays.length === 1);
  const order = mayHaveOrder ? evidentOrder(levels.labels, name) : undefined;
  if (order) return textVariable(name, orderedType, levels, order);
  const numberLike = levels.labels.filter(isNumberInAnyStyle);
  const areMeasures = numberLike.length > MOST_RATINGS || numberLike.some((label) => /[.,]/.test(label));
  const isSpoiltNumbers = !declared.type && numberLike.length > count / 2 && areMeasures;
  if (strays.length > 0 && (isMostlyNumbers || isSpoiltNumbers || declared.type === "continuous"))
    refuseStray(column, strays, context);
  const sorted = levels.labels.toSorted(naturalOrder);
  if (count <= 2) return textVariable(name, "binary", levels, sorted);
  if (declared.type === "ordinal") {
    throw new InputError(
      `The order of ${quote(name)} is not evident. Give it with --levels ${quote(`${name}=LOW,...,HIGH`)}.`,
    );
  }
  const isBatch = declared.isCovariate && count <= observed / 2;
  if (!isFew && !isBatch && !declared.type) return manyLabels(column, levels, declared, context);
  const frequency = new Map(levels.labels.map((label, at) => [label, levels.counts[at]]));
  sorted.sort((a, b) => (frequency.get(b) ?? 0) - (frequency.get(a) ?? 0));
  return textVariable(name, declared.type ?? "categorical", levels, sorted);
}
