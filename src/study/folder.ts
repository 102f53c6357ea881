/** A study's folder: one file for each finished cell, with the tables and plots beside them. */
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { fileError, readText, statIfAny } from "../node/files.js";
import { checkOutput, writeAtomically } from "../node/outputs.js";
import type { Cell } from "./cells.js";
import type { CellResult } from "./run-cell.js";
import type { Shard } from "./shards.js";

export interface SavedCell {
  cell: Cell;
  /** Which shard ran it, if any. */
  shard?: Shard;
  result: CellResult;
}

const CELLS = "study-cells";

/** A folder with other content is refused: tables have plain names such as power.csv, and replace what is there. */
export async function openFolder(folder: string): Promise<void> {
  try {
    const entries = (await statIfAny(folder)) ? await readdir(folder) : [];
    if (entries.length > 0 && !entries.includes(CELLS)) {
      throw new InputError(`${folder} holds other files and is not a study's folder. Choose a new or empty one.`);
    }
    await mkdir(join(folder, CELLS), { recursive: true });
  } catch (error) {
    throw fileError("write", folder, error);
  }
  await checkOutput(join(folder, CELLS, "cell.json"));
}

/** Tells which cells the folder holds now. */
export async function finishedIn(folder: string): Promise<(cell: Cell) => boolean> {
  const path = join(folder, CELLS);
  const names = new Set(await readdir(path).catch((error) => Promise.reject(fileError("read", path, error))));
  return (cell) => names.has(fileName(cell));
}

export async function saveCell(folder: string, saved: SavedCell): Promise<void> {
  await writeAtomically(join(folder, CELLS, fileName(saved.cell)), JSON.stringify(saved));
}

export async function loadCell(folder: string, cell: Cell): Promise<SavedCell> {
  const path = join(folder, CELLS, fileName(cell));
  const text = await readText(path);
  try {
    const saved: SavedCell = JSON.parse(text);
    // The label is no part of a cell's identity, so it is taken from today's design.
    if (saved.cell.id === cell.id && saved.result) return { ...saved, cell };
  } catch {
    // Reported below, like any other content that is not this cell.
  }
  throw new InputError(`${path} is damaged. Delete it and run the study again, which redoes only that cell.`);
}

function fileName(cell: Cell): string {
  return `${cell.id}.json`;
}
