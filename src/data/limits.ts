import { InputError } from "../errors.js";
import { packedSize } from "../linalg/packed.js";
import { counted } from "../wording.js";

export const LIMITS = {
  /** Of one file, after unpacking. */
  bytes: 2e9,
  /** Of a workbook's unpacked XML, which is parsed whole. */
  workbookBytes: 5e8,
  cells: 250_000_000,
  columns: 200_000,
  rows: 10_000_000,
  variables: 5000,
  groups: 30,
};

export const FEWEST_ROWS = 10;

function refuse(subject: string, limit: string, bytesNeeded: number, remedy: string): never {
  const memory = bytesNeeded < 1e9 ? `${Math.ceil(bytesNeeded / 1e6)} MB` : `${(bytesNeeded / 1e9).toFixed(1)} GB`;
  throw new InputError(`${subject}; the limit is ${limit}. It would need at least ${memory} of memory. ${remedy}`);
}

const SMALLER_FILE = "Save only the rows and columns that you need.";

export function checkBytes(name: string, size: number, limit = LIMITS.bytes): void {
  if (size <= limit) return;
  refuse(`${name} holds ${Math.ceil(size / 1e6)} MB or more unpacked`, `${limit / 1e6} MB`, 2 * size, SMALLER_FILE);
}

export function checkTableSize(name: string, rows: number, columns: number): void {
  if (rows <= LIMITS.rows && columns <= LIMITS.columns && rows * columns <= LIMITS.cells) return;
  refuse(
    `${name} has ${counted(columns, "column")} and at least ${counted(rows, "row")}`,
    `${counted(LIMITS.rows, "row")}, ${counted(LIMITS.columns, "column")} and ${counted(LIMITS.cells, "cell")}`,
    24 * rows * columns,
    SMALLER_FILE,
  );
}

export function checkJobSize(variables: number, groups: number): void {
  if (groups > LIMITS.groups) {
    throw new InputError(
      `The data have ${counted(groups, "group")}; the limit is ${LIMITS.groups}. ` +
        "Check that --group names a column of labels, or choose some with --groups.",
    );
  }
  if (variables <= LIMITS.variables) return;
  // One chain holds S, Ω, Σ and five running sums for each group, and four more for each two groups.
  const bytes = 8 * packedSize(variables) * (8 * groups + 2 * groups * (groups - 1));
  const remedy = "Choose some with --columns. If variables are in rows, add --transpose.";
  refuse(`The data have ${counted(variables, "variable")}`, counted(LIMITS.variables, "variable"), bytes, remedy);
}
