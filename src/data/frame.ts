import type { Inputs } from "./inputs.js";
import type { DataSettings } from "./options.js";
import { lackingColumnHint } from "./orientation.js";
import { columnSelector } from "./tables/names.js";
import { joinSamples, stackColumns } from "./tables/reshape.js";
import type { Column, Table } from "./tables/table.js";
import { fold } from "./tables/text.js";

/** All inputs as one set of columns. */
export interface Frame {
  /** Their rows lie end to end in `columns`. */
  tables: Table[];
  columns: Column[];
  /** The columns that come from a sample sheet, which are variables only when asked for. */
  annotations: Set<Column>;
  /** The columns that an option's words name. */
  select(option: string, words: readonly string[] | string | undefined): Column[];
}

export function buildFrame(inputs: Inputs, settings: DataSettings): Frame {
  const joined = inputs.samples && joinSamples(inputs.tables[0], inputs.samples);
  const tables = joined ? [joined.table] : inputs.tables;
  const listed = (words: string[] | undefined, name: string): boolean | undefined =>
    words?.some((word) => fold(word) === fold(name));
  const isNeeded = (name: string): boolean =>
    !listed(settings.ignore, name) && (listed(settings.columns, name) ?? true);
  const columns = [...stackColumns(tables, isNeeded), ...(joined?.annotations ?? [])];
  const selector = columnSelector(
    columns.map((column) => column.name),
    () => (joined ? undefined : lackingColumnHint(tables[0])),
  );
  return {
    tables,
    columns,
    annotations: new Set(joined?.annotations),
    select: (option, words = []) =>
      selector(option, typeof words === "string" ? [words] : words).map((at) => columns[at]),
  };
}

/** "wine.csv, row 12", for a row of the frame. */
export function placeOf({ tables }: Pick<Frame, "tables">, row: number): string {
  let at = 0;
  let within = row;
  while (within >= tables[at].rows) within -= tables[at++].rows;
  return `${tables[at].name}, row ${tables[at].lines[within]}`;
}
