import { strFromU8, unzipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { InputError } from "../../errors.js";
import { quote, quoteAll } from "../../wording.js";
import { checkBytes, LIMITS } from "../limits.js";
import type { ReadSettings } from "../options.js";
import { nameFinder } from "../tables/names.js";
import type { Table } from "../tables/table.js";
import { blamingFile } from "./damaged.js";
import { tableFromGrid } from "./grid.js";

const FILLED_CELL = /<c r="([A-Z]{1,3})(\d+)"[^<>]*><[vif]/g;

function checkArchive(bytes: Uint8Array, name: string): void {
  let size = 0;
  let isWorkbook = false;
  unzipSync(bytes, {
    filter: (entry) => {
      size += entry.originalSize;
      isWorkbook ||= entry.name === "xl/workbook.xml";
      return false;
    },
  });
  if (!isWorkbook)
    throw new InputError(
      `${name} is a zip archive but no .xlsx workbook. Unpack it, or save it as CSV. For a saved fit, use diffnet summary.`,
    );
  checkBytes(name, size, LIMITS.workbookBytes);
}

/** The reader fills the whole rectangle, so one stray value in a far corner would exhaust the memory. */
function checkExtents(bytes: Uint8Array, name: string): void {
  for (const xml of Object.values(unzipSync(bytes, { filter: (entry) => entry.name.endsWith(".xml") }))) {
    let lastRow = 0;
    let lastLetters = "";
    for (const [, letters, row] of strFromU8(xml).matchAll(FILLED_CELL)) {
      lastRow = Math.max(lastRow, Number(row));
      if (letters.padStart(3) > lastLetters.padStart(3)) lastLetters = letters;
    }
    const columns = [...lastLetters].reduce((count, letter) => 26 * count + letter.charCodeAt(0) - 64, 0);
    checkBytes(`${name}, filled up to cell ${lastLetters}${lastRow},`, 8 * lastRow * columns, LIMITS.workbookBytes);
  }
}

function chooseSheet(sheets: Sheet[], { name, sheet }: ReadSettings): Sheet {
  const size = ({ data }: Sheet): number => data.length * (data[0]?.length ?? 0);
  if (sheet === undefined) return sheets.reduce((largest, next) => (size(next) > size(largest) ? next : largest));
  const names = sheets.map((each) => each.sheet);
  const chosen = sheets[nameFinder(names)(sheet)] ?? sheets[Number(sheet) - 1];
  if (!chosen) throw new InputError(`--sheet: ${name} has no sheet ${quote(sheet)}, only ${quoteAll(names)}.`);
  return chosen;
}

export async function readExcel(bytes: Uint8Array, settings: ReadSettings): Promise<Table> {
  const { name } = settings;
  const { sheets, chosen } = await blamingFile(name, "an Excel workbook", async () => {
    checkArchive(bytes, name);
    checkExtents(bytes, name);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return { sheets, chosen: chooseSheet(sheets, settings) };
  });
  const rows = chosen.data.map((cells, at) => ({ cells, line: at + 1 }));
  const table = tableFromGrid(rows, settings);
  const others = sheets.filter((sheet) => sheet !== chosen && sheet.data.length > 0).map((sheet) => sheet.sheet);
  if (settings.sheet === undefined && others.length > 0) {
    table.notes.push(
      `Read the sheet ${quote(chosen.sheet)} of ${name}, not ${quoteAll(others)}; --sheet chooses another.`,
    );
  }
  return table;
}
