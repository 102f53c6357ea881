import { InputError } from "../../errors.js";
import { counted, listOf } from "../../wording.js";
import { checkTableSize } from "../limits.js";
import type { ReadSettings } from "../options.js";
import { ColumnBuilder } from "../tables/column-builder.js";
import { nameColumns } from "../tables/names.js";
import type { Table } from "../tables/table.js";
import { textPieces } from "./decode.js";

interface Attribute {
  name: string;
  /** What a sparse row means by leaving the attribute out: zero, or a nominal attribute's first level. */
  omitted: string;
  builder: ColumnBuilder;
}

const VALUE = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(%.*)|([^,\t\s][^,\t]*)/g;
const ATTRIBUTE = /^@attribute\s+('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[^\s{]+)\s*(.*)$/i;

/** Values end at a comma or a tab. ARFF has no empty value (a gap is ?), so doubled separators count once, as in Weka. */
function valuesOf(text: string): string[] {
  const found = [...text.matchAll(VALUE)].filter((match) => match[3] === undefined);
  return found.map(
    ([, single, double, , bare]) => bare?.replace(/ %.*/, "") ?? (single ?? double).replace(/\\(.)/g, "$1"),
  );
}

function* linesOf(pieces: Iterable<string>): Generator<string> {
  let unfinished = "";
  for (const piece of pieces) {
    const lines = (unfinished + piece).split(/\r\n|\n|\r(?!$)/);
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

function readAttribute(text: string, place: string): Attribute {
  const match = ATTRIBUTE.exec(text);
  if (!match || /^relational/i.test(match[2])) {
    throw new InputError(`${place}: expected @attribute with a numeric, nominal, string or date type, or @data.`);
  }
  const omitted = match[2].startsWith("{") ? valuesOf(match[2].slice(1).replace(/\}.*/, ""))[0] : "0";
  return { name: valuesOf(match[1])[0] ?? "", omitted, builder: new ColumnBuilder(64, ".") };
}

function sparseValues(text: string, attributes: Attribute[], place: string): string[] {
  const values = attributes.map((attribute) => attribute.omitted);
  for (const [entry, index, value] of text.slice(1).matchAll(/(\d+)\s+('[^']*'|"[^"]*"|[^,}]+)|[^\s,}]+/g)) {
    if (!(Number(index) < values.length)) throw new InputError(`${place}: no attribute fits the entry ${entry}.`);
    values[Number(index)] = valuesOf(value)[0];
  }
  return values;
}

export function readArff(content: Uint8Array | string, settings: ReadSettings): Table {
  const { name } = settings;
  const attributes: Attribute[] = [];
  const lines: number[] = [];
  const mended: string[] = [];
  let inData = false;
  let line = 0;
  for (const untrimmed of linesOf(textPieces(content, settings))) {
    const text = untrimmed.trim();
    const place = `${name}, row ${++line}`;
    if (text === "" || /^(%|@relation)/i.test(text)) continue;
    if (/^@data/i.test(text)) inData = true;
    else if (!inData) attributes.push(readAttribute(text, place));
    else {
      const values = text.startsWith("{") ? sparseValues(text, attributes, place) : valuesOf(text);
      if (values.length !== attributes.length) {
        const expected = counted(attributes.length, "attribute");
        throw new InputError(`${place}: ${counted(values.length, "value")} for ${expected}. Write a gap as ?.`);
      }
      if (/,\s*(,|$)/.test(text)) mended.push(String(line));
      for (const [at, { builder }] of attributes.entries()) builder.add(values[at]);
      lines.push(line);
    }
    checkTableSize(name, lines.length, attributes.length);
  }
  if (lines.length === 0 || attributes.length === 0) throw new InputError(`${name} has no rows of data after @data.`);
  const notes = mended.length > 0 ? [`In ${name}, a spare comma is ignored in row ${listOf(mended)}.`] : [];
  const columns = attributes.map((attribute) => attribute.builder.finish(attribute.name));
  return { name, rows: lines.length, columns: nameColumns(columns, name, notes), lines: Int32Array.from(lines), notes };
}
