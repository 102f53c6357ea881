/** Undefined when nothing in the file tells: 1.5 is then a number, and 1,500 stays text. */
export type DecimalMark = "." | "," | undefined;

const PLAIN = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = {
  ".": /^[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?$/,
  ",": /^[-+]?[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?$/,
};

/** NaN unless the text is a finite number, allowing for thousands separators and typographic minus signs. */
export function parseNumber(text: string, mark?: DecimalMark): number {
  let digits = text.trim();
  if (!PLAIN.test(digits) || mark === ",") {
    digits = digits
      .normalize("NFKC")
      .replace(/^[−–]/, "-")
      .replace(/^\((.*)\)$/, "-$1");
    if (mark && GROUPED[mark].test(digits)) digits = digits.replace(mark === "." ? /[, '’]/g : /[. '’]/g, "");
    if (mark === ",") digits = digits.includes(".") ? "" : digits.replace(",", ".");
    if (!PLAIN.test(digits)) return Number.NaN;
  }
  const value = Number(digits);
  return Number.isFinite(value) ? value : Number.NaN;
}

export function isNumberInAnyStyle(text: string): boolean {
  return !Number.isNaN(parseNumber(text, ".")) || !Number.isNaN(parseNumber(text, ","));
}

/** The mark that most cells need. 1,234 and 1.234 are numbers under both, and so do not count. */
export function evidentMark(cells: Iterable<string>): DecimalMark {
  let pointsOverCommas = 0;
  for (const cell of cells) {
    if (!/[.,]/.test(cell)) continue;
    if (!Number.isNaN(parseNumber(cell, "."))) pointsOverCommas++;
    if (!Number.isNaN(parseNumber(cell, ","))) pointsOverCommas--;
  }
  if (pointsOverCommas === 0) return undefined;
  return pointsOverCommas > 0 ? "." : ",";
}

const WITH_UNIT = /^([$€£¥]?) ?([-+−]?[\d.,]+) ?([%$€£¥°µμ\p{L}][°²³/\p{L}]*)?$/u;

/** "12.5 mg" as its digits and its unit. */
export function splitUnit(text: string): { digits: string; unit: string } | undefined {
  const match = WITH_UNIT.exec(text);
  return match ? { digits: match[2], unit: match[1] + (match[3] ?? "") } : undefined;
}
