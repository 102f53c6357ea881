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

/** Whether the row could name its columns although it holds numbers: 0, 1, 2, ..., wavelengths or gene ids. */
function isNumericHeader(row: string[], body: string[][], numeric: number[]): boolean {
  const column = (at: number): string[] => body.map((cells) => cells[at] ?? "");
  const namesLabels = row.some((cell, at) => {
    if (numeric.includes(at)) return false;
    const labels = new Set(column(at));
    if (cell === "") return at === 0 && !labels.has("");
    if (!isWord(cell) || labels.has(cell)) return false;
    // Unlike the labels below it: they repeat, or they are codes with digits.
    return labels.size <= body.length / 4 || (!/\d/.test(cell) && [...labels].every((label) => /\d/.test(label)));
  });
  const names = numeric.map((at) => row[at] ?? "");
  if (new Set(names).size < names.length) return false;
  if (namesLabels || (row[0] === "" && new Set(column(0)).size === body.length && /^[01]$/.test(body[0]?.[0])))
    return true;
  const isWhole = (cell: string): boolean => /^-?\d*$/.test(cell);
  const counts = names.every((name, at) => name === String(Number(names[0]) + at));
  const wholeAboveFractions =
    names.every(isWhole) && body.every((cells) => !numeric.every((at) => isWhole(cells[at] ?? "")));
  return (counts && names.length >= 4) || (wholeAboveFractions && (counts ? names.length >= 2 : names.length >= 6));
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
    const [first, ...body] = rows.slice(top);
    const recurs = (cell: string, at: number): boolean => body.some((row) => row[at] === cell);
    const looksNamed =
      numeric.length > 0
        ? numeric.some((at) => isWord(first[at])) || isNumericHeader(first, body, numeric)
        : !first.every(recurs);
    return (hasHeader ?? looksNamed) ? { header: top, firstData: top + 1 } : { firstData: top };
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
