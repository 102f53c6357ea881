import { InputError } from "../../errors.js";
import { sum } from "../../stats/moments.js";
import { counted, quote } from "../../wording.js";
import type { ColumnType } from "../dataset.js";
import type { Column } from "../tables/table.js";
import { type Declaration, MOST_RATINGS, type TypeContext } from "./declaration.js";
import { labelledVariable } from "./labelled.js";
import { countGaps, distinctValues, type Grouping, inGroup, type Variable } from "./variable.js";

/** Levels are stored in a signed byte. */
const MOST_ORDINAL_LEVELS = 127;

/** Distinct values are counted within groups, whose units may differ, but one verdict holds for all. */
function numericType(values: Float64Array, grouping: Grouping): ColumnType {
  const counts: number[] = [];
  for (const group of grouping.names.keys()) {
    const distinct = distinctValues(inGroup(values, grouping, group), MOST_RATINGS);
    if (!distinct) return "continuous";
    counts.push(distinct.length);
  }
  const observed = values.length - countGaps(values);
  if (observed < 1.5 * sum(counts)) return "continuous";
  return Math.max(...counts) <= 2 && distinctValues(values, 2) ? "binary" : "ordinal";
}

function numericVariable({ name, numbers }: Column, declared: Declaration, { grouping }: TypeContext): Variable {
  const type = declared.type ?? numericType(numbers, grouping);
  const levels = type === "continuous" ? undefined : distinctValues(numbers)?.map(String);
  return { name, type, values: numbers, levels, isText: false, absent: new Map() };
}

/** The column as a variable, or the reason why it cannot be one. Its rows are those of the grouping, gaps erased. */
export function typeColumn(column: Column, declared: Declaration, context: TypeContext): Variable | string {
  const strays: number[] = [];
  column.text?.codes.forEach((code, row) => {
    if (code > 0 && Number.isNaN(column.numbers[row])) strays.push(row);
  });
  if (strays.length === 0 && column.numbers.every(Number.isNaN)) return "no values";
  const isNumeric = strays.length === 0 && !declared.levels && declared.type !== "categorical";
  const variable = isNumeric
    ? numericVariable(column, declared, context)
    : labelledVariable(column, strays, declared, context);
  if (typeof variable === "string") return variable;
  const most = { binary: 2, ordinal: MOST_ORDINAL_LEVELS, categorical: 1000, continuous: 0 }[variable.type];
  const isDeclared = declared.type ?? declared.levels;
  if (variable.levels && variable.levels.length > most && (isDeclared || variable.isText)) {
    throw new InputError(
      `Column ${quote(column.name)} has ${counted(variable.levels.length, "level")}, and a ${variable.type} column ` +
        `can have ${most}. Give it another type with --types.`,
    );
  }
  return variable;
}
