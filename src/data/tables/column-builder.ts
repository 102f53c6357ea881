import { type DecimalMark, evidentMark, parseNumber, splitUnit } from "./numbers.js";
import type { Column } from "./table.js";
import { isGapAmongNumbers, tidy } from "./text.js";

const ZERO = 48;
const POINT = 46;

export function textOf(cell: unknown): string {
  if (typeof cell === "string") return tidy(cell);
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof cell === "object" && cell !== null) return "[nested value]";
  return String(cell ?? "");
}

/** Collects one column's cells, whatever their source, into typed arrays. */
export class ColumnBuilder {
  private numbers: Float64Array;
  private codes?: Int32Array;
  private readonly labels = new Map<string, number>();
  private length = 0;

  constructor(
    capacity: number,
    private readonly mark?: DecimalMark,
  ) {
    this.numbers = new Float64Array(Math.max(capacity, 1));
  }

  add(cell: unknown): void {
    if (this.length === this.numbers.length) this.grow();
    let value = Number.NaN;
    if (typeof cell === "number") value = cell;
    else if (typeof cell === "string") value = this.ordinaryNumber(cell);
    this.numbers[this.length] = Number.isFinite(value) ? value : this.addOther(cell);
    this.length++;
  }

  finish(name: string): Column {
    const numbers = this.numbers.subarray(0, this.length);
    if (!this.codes) return { name, numbers };
    const column = {
      name,
      numbers,
      text: { labels: [...this.labels.keys()], codes: this.codes.slice(0, this.length) },
    };
    readSharedUnit(column, this.mark);
    return column;
  }

  /** The common case, at the speed of Number(), which must not be given blanks, 0x1F or 007. */
  private ordinaryNumber(cell: string): number {
    if (this.mark === "," && cell.includes(".")) return Number.NaN;
    const digits = this.mark === "," ? cell.replace(",", ".") : cell;
    if (digits.charCodeAt(0) === ZERO) {
      return digits.length === 1 || digits.charCodeAt(1) === POINT ? Number(digits) : Number.NaN;
    }
    return Number(digits) || Number.NaN;
  }

  private addOther(cell: unknown): number {
    const text = Number.isNaN(cell) ? "" : textOf(cell);
    if (text === "") return Number.NaN;
    const value = /\d|[^ -~]/.test(text) ? parseNumber(text, this.mark) : Number.NaN;
    if (Number.isNaN(value) || /^0\d+$/.test(text)) {
      if (!this.labels.has(text)) this.labels.set(text, this.labels.size + 1);
      this.codes ??= new Int32Array(this.numbers.length);
      this.codes[this.length] = this.labels.get(text) ?? 0;
    }
    return value;
  }

  private grow(): void {
    const numbers = new Float64Array(2 * this.length);
    numbers.set(this.numbers);
    this.numbers = numbers;
    if (!this.codes) return;
    const codes = new Int32Array(numbers.length);
    codes.set(this.codes);
    this.codes = codes;
  }
}

/** A column in which every cell carries the same unit, such as % or mg, is a column of numbers. */
function readSharedUnit({ numbers, text }: Required<Pick<Column, "numbers" | "text">>, mark: DecimalMark): void {
  if (numbers.some((value) => !Number.isNaN(value))) return;
  const digits: string[] = [];
  let unit: string | undefined;
  for (const label of text.labels) {
    const parts = splitUnit(label);
    unit ??= parts?.unit;
    if (!(parts?.unit && parts.unit === unit) && !isGapAmongNumbers(label)) return;
    digits.push(parts?.digits ?? "");
  }
  const ownMark = evidentMark(digits) ?? mark;
  const values = digits.map((label) => parseNumber(label, ownMark));
  text.codes.forEach((code, row) => {
    if (code) numbers[row] = values[code - 1];
  });
}

export function columnOf(name: string, cells: ArrayLike<unknown>): Column {
  const builder = new ColumnBuilder(cells.length);
  for (let row = 0; row < cells.length; row++) builder.add(cells[row]);
  return builder.finish(name);
}
