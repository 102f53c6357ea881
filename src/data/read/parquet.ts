import { parquetMetadata, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { InputError } from "../../errors.js";
import { checkBytes, checkTableSize } from "../limits.js";
import type { ReadSettings } from "../options.js";
import { columnOf } from "../tables/column-builder.js";
import { nameColumns } from "../tables/names.js";
import { type Column, rowRange, type Table } from "../tables/table.js";
import { blamingFile } from "./damaged.js";

export function readParquet(bytes: Uint8Array, { name }: ReadSettings): Promise<Table> {
  return blamingFile(name, "Parquet", async () => {
    const file = new Uint8Array(bytes).buffer;
    const metadata = parquetMetadata(file);
    const names = parquetSchema(metadata).children.map((child) => child.element.name);
    const rows = Number(metadata.num_rows);
    if (rows === 0 || names.length === 0) throw new InputError(`${name} has no rows of data.`);
    checkTableSize(name, rows, names.length);
    checkBytes(
      name,
      metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0),
    );
    const cells = new Array<unknown>(rows);
    const columns: Column[] = [];
    for (const column of names) {
      let count = 0;
      await parquetRead({
        file,
        metadata,
        compressors,
        columns: [column],
        onChunk: ({ columnData, rowStart }) => {
          for (let row = 0; row < columnData.length; row++) cells[rowStart + row] = columnData[row];
          count += columnData.length;
        },
      });
      if (count !== rows || cells.length !== rows) throw new Error(`${count} values for ${rows} rows`);
      columns.push(columnOf(column, cells));
    }
    const notes: string[] = [];
    return { name, rows, columns: nameColumns(columns, name, notes), lines: rowRange(rows, 1), notes };
  });
}
