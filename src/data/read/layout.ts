import { isNumberInAnyStyle } from "../tables/numbers.js";
import { isGapAmongNumbers } from "../tables/text.js";

/** Where the names and the data are among a file's first non-blank rows. */
export interface Layout {
  /** Undefined when the file has no header. */
  header?: number;
  firstData: number;
}

export function filledCells(row: string[]): number {
  return row.reduce((count, cell) => count + (cell === "" ? 0 : 1), 0);
}

function isWord(cell = ""): boolean {
  return !isNumberInAnyStyle(cell) && !isGapAmongNumbers(cell);
}

/** Whether a cell above a column of labels is unlike them: they repeat, or they are codes with digits. */
function namesLabels(cell: string, labels: string[]): boolean {
  if (!isWord(cell) || labels.includes(cell)) return false;
  return new Set(labels).size <= labels.length / 4 || (!/\d/.test(cell) && labels.every((label) => /\d/.test(label)));
}

/** Whether a first row that has no title above it holds names, though they may be numbers: wavelengths, gene ids. */
function isHeader(row: string[], body: string[][], numeric: number[]): boolean {
  const below = (at: number): string[] => body.map((cells) => cells[at] ?? "");
  const isNew = (cell: string, at: number): boolean => !below(at).includes(cell);
  if (numeric.length === 0) return row.some(isNew);
  if (numeric.some((at) => isWord(row[at]))) return true;
  const names = numeric.map((at) => row[at] ?? "");
  if (new Set(names).size < names.length || !row.some(isNew)) return false;
  const hasRowNames =
    row[0] === "" &&
    new Set(["", ...below(0)]).size > body.length &&
    (!numeric.includes(0) || /^[01]$/.test(below(0)[0]));
  if (hasRowNames || row.some((cell, at) => !numeric.includes(at) && namesLabels(cell, below(at)))) return true;
  // pandas numbers its columns 0, 1, 2, ...
  const counts = names.every((name, at) => name === String(Number(names[0]) + at));
  const isWhole = (cells: string[]): boolean => numeric.every((at) => /^-?\d*$/.test(cells[at] ?? ""));
  const isWholeAboveFractions = isWhole(row) && !body.some(isWhole);
  if (counts) return names.length >= (isWholeAboveFractions ? 2 : 4);
  return isWholeAboveFractions && names.length >= 6;
}

/**
 * Titles, comments, banners and units may stand around the header. The data start at the first full row with numbers
 * where the later rows have them, and the header is the row above that with the most distinct cells.
 */
export function findLayout(rows: string[][], hasHeader?: boolean): Layout {
  const late = rows.slice(rows.length >> 1).slice(0, 50);
  const width = late.reduce((widest, row) => Math.max(widest, row.length), 0);
  const numeric = Array.from({ length: width }, (_, at) => at).filter((at) => {
    const numbers = late.filter((row) => isNumberInAnyStyle(row[at] ?? "")).length;
    return numbers > late.filter((row) => isWord(row[at])).length;
  });
  const typical = late.map(filledCells).sort((a, b) => a - b)[late.length >> 1];
  const isFull = (row: string[]): boolean => filledCells(row) > typical / 2;
  const isData = (row: string[]): boolean => {
    const numbers = numeric.filter((at) => isNumberInAnyStyle(row[at] ?? "")).length;
    return numbers > numeric.filter((at) => isWord(row[at])).length && !/^#( |$)/.test(row[0]);
  };
  const top = Math.max(0, rows.findIndex(isFull));
  let firstData = rows.findIndex((row, at) => at >= top && isData(row));
  if (firstData < 0) firstData = top;
  if (firstData === top) {
    if (hasHeader ?? isHeader(rows[top], rows.slice(top + 1), numeric)) return { header: top, firstData: top + 1 };
    // First rows with many gaps are no titles.
    while (firstData > 0 && isData(rows[firstData - 1])) firstData--;
    return { firstData };
  }
  const distinct = rows.slice(0, firstData).map((row) => new Set(row.filter(Boolean)).size);
  const header = distinct.reduce((best, count, at) => (count > distinct[best] ? at : best), top);
  if (hasHeader === false) return { firstData: header };
  // Below the header, only rows of words (units, question texts) are skipped: a row of gaps is a sample.
  const laterCells = new Set(rows.slice(firstData).flatMap((row) => numeric.map((at) => row[at])));
  const isUnits = (row: string[]): boolean =>
    numeric.some((at) => isWord(row[at]) && !laterCells.has(row[at])) &&
    !numeric.some((at) => isNumberInAnyStyle(row[at] ?? ""));
  let start = header + 1;
  while (start < firstData && (isUnits(rows[start]) || rows[start].every((cell) => /^[-=:]*$/.test(cell)))) start++;
  return { header, firstData: start };
}
