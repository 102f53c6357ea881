import { InputError } from "../../errors.js";
import { parseOptions } from "../../parse-options.js";
import { checkBytes } from "../limits.js";
import { type ReadOptions, type ReadSettings, readOptions } from "../options.js";
import { transpose } from "../tables/reshape.js";
import type { Table } from "../tables/table.js";
import { readArff } from "./arff.js";
import { blamingFile } from "./damaged.js";
import { textPieces } from "./decode.js";
import { readDelimited } from "./delimited.js";
import { gunzip } from "./gzip.js";

/** Formats that users have and that are not read, by their first bytes. */
const UNREAD_FORMATS: [string, string][] = [
  ["\xD0\xCF\x11\xE0", "an old (.xls) or password-protected Excel workbook"],
  ["$FL2", "an SPSS file"],
  ["$FL3", "an SPSS file"],
  ["<stata_dta>", "a Stata file"],
  ["RDX", "an R workspace"],
  ["X\n\0\0", "an R object"],
  ["\x89HDF", "an HDF5 file"],
  ["%PDF", "a PDF document"],
  ["\xFD7zXZ", "packed with xz"],
];

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

function readText(content: Uint8Array | string, settings: ReadSettings): Table {
  const [start = ""] = textPieces(content, settings);
  return /^[ \t]*@relation\s/im.test(start) ? readArff(content, settings) : readDelimited(content, settings);
}

async function readBytes(packed: Uint8Array, settings: ReadSettings): Promise<Table> {
  const { name } = settings;
  checkBytes(name, packed.length);
  const bytes = startsWith(packed, "\x1F\x8B") ? await blamingFile(name, "gzip", () => gunzip(packed, name)) : packed;
  if (startsWith(bytes, "PK\x03\x04")) return (await import("./excel.js")).readExcel(bytes, settings);
  if (startsWith(bytes, "PAR1\x15")) return (await import("./parquet.js")).readParquet(bytes, settings);
  const unread = UNREAD_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (unread) throw new InputError(`${name} is ${unread[1]}, which diffnet does not read. Save it as CSV or .xlsx.`);
  return readText(bytes, settings);
}

/** Reads delimited text, ARFF, Excel or Parquet, gzipped or not. The content decides the format, not the name. */
export async function readTable(content: Uint8Array | ArrayBuffer | string, options: ReadOptions = {}): Promise<Table> {
  const { name = "the data", ...given } = options;
  const settings = { ...parseOptions(readOptions, given), name };
  const table =
    typeof content === "string"
      ? readText(content, settings)
      : await readBytes(ArrayBuffer.isView(content) ? content : new Uint8Array(content), settings);
  return settings.transpose ? transpose(table) : table;
}
