import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { checkBytes } from "../data/limits.js";
import type { ReadOptions } from "../data/options.js";
import { readTable as readContent } from "../data/read/read-table.js";
import type { Table } from "../data/tables/table.js";
import { readBytes, statIfAny } from "./files.js";

/** Reads a path, a file URL, bytes, or text. A string is text if it has a line break, as every table does. */
export async function readTable(source: string | URL | Uint8Array, options: ReadOptions = {}): Promise<Table> {
  const input = source instanceof URL ? fileURLToPath(source) : source;
  if (typeof input !== "string" || /[\r\n]/.test(input)) return readContent(input, options);
  return readContent(await readDataFile(input), { name: nameOfFile(input), ...options });
}

/** A file past the size limit is refused before it is read. */
export async function readDataFile(path: string): Promise<Uint8Array> {
  checkBytes(path, (await statIfAny(path))?.size ?? 0);
  return readBytes(path);
}

export function nameOfFile(path: string): string {
  return path === "-" ? "stdin" : basename(path);
}
